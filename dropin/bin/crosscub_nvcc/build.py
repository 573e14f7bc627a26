"""Carries out a request, step by step."""

from __future__ import annotations

import itertools
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from . import device_link, fingerprint, make_rules
from .clang import Clang
from .messages import Refusal, first_that_succeeds, say
from .processes import Processes
from .request import Goal, Input, Language, Request
from .retry import run_with_repairs
from .scan import Scanner
from .scheduling.job import DeviceJob, compiles_for_gpu
from .toolchain import Toolchain

LANGUAGES = {
    ".cu": Language.CUDA,
    ".hip": Language.CUDA,
    ".c": Language.C,
    **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), Language.CXX),
    **dict.fromkeys((".s", ".S"), Language.ASSEMBLY),
}
FOR_THE_LINKER = re.compile(r"\.(o|obj|a|lib|so(\.\d+)*)$")
# A command that defines one of these builds a project's port to HIP.
HIP_PROJECT_MACROS = ("CROSSCUB_NO_CUDA_RUNTIME", "__HIP_PLATFORM_AMD__", "__HIP_PLATFORM_HCC__")
DEFAULT_OUTPUTS = {Goal.PROGRAM: "a.out", Goal.ARCHIVE: "a.a", Goal.DEVICE_LINK: "a_dlink.o"}


def find_sources(request: Request) -> dict[str, Language]:
    """Checks the request's files, and returns those that are to be compiled."""
    if not request.inputs and not any(str(item).startswith("-l") for item in request.link_line):
        raise Refusal("no input files; see --help")
    sources = {}
    for path in request.inputs:
        if not os.path.exists(path) and not request.dry_run:
            raise Refusal(f"cannot read '{path}': No such file or directory")
        for output in (request.output, request.dependency_file):
            if output and os.path.realpath(output) == os.path.realpath(path):
                raise Refusal(f"the output '{output}' is also an input")
        if not FOR_THE_LINKER.search(path):
            language = request.language or LANGUAGES.get(Path(path).suffix)
            if language is None:
                raise Refusal(f"cannot tell the language of '{path}': name it with -x cu, c++ or c")
            sources[path] = language
        elif request.goal is Goal.ARCHIVE and not path.endswith((".o", ".obj")):
            raise Refusal(f"-lib takes sources and objects, not '{path}'")
    if request.goal not in DEFAULT_OUTPUTS and not sources:
        raise Refusal("none of the input files is a source")
    if request.goal is Goal.OBJECTS and request.output and len(sources) > 1:
        raise Refusal("-o names one object, but there are several sources")
    return sources


class Build:
    def __init__(self, request: Request, toolchain: Toolchain, scratch: Path) -> None:
        self._request = request
        self._scratch = scratch
        self._headers = toolchain.headers
        self._clang = Clang(request, toolchain)
        self._processes = Processes(request, self._clang.environment(scratch))
        self._run = self._processes.run
        self._scanner = Scanner(toolchain, self._processes, scratch)
        self._commands: dict[str, list[list[str]]] = {}

    def make(self, sources: dict[str, Language]) -> None:
        request = self._request
        if request.goal is Goal.DEPENDENCIES:
            rules = [
                self._rule(*source, self._object_name(source[0])) for source in sources.items()
            ]
            self._write(request.dependency_file or request.output, os.fsencode("".join(rules)))
        elif request.goal is Goal.PREPROCESSED:
            texts = [self._preprocess(*source) for source in sources.items()]
            self._write(request.output, b"".join(texts))
        elif request.goal is Goal.OBJECTS:
            for source, language in sources.items():
                output = request.output or self._object_name(source)
                self._compile(source, language, output)
                self._write_dependencies({source: language}, output)
        else:
            output = request.output or self._in_output_folder(DEFAULT_OUTPUTS[request.goal])
            self._combine(self._compile_all(sources), output)
            self._write_dependencies(sources, output)
            if request.run and request.goal is Goal.PROGRAM:
                # Not as a tool, which has no terminal, and whose temporary files are removed.
                program = [os.path.abspath(output), *request.run_arguments]
                if self._processes.announce(program):
                    subprocess.run(program, check=True)

    def _compile_all(self, sources: dict[str, Language]) -> dict[str, str]:
        """Returns the object that stands for each input."""
        objects = {path: path for path in self._request.inputs}
        for number, (source, language) in enumerate(sources.items()):
            objects[source] = str(self._scratch / f"{number}_{Path(source).stem}.o")
            self._compile(source, language, objects[source])
        return objects

    def _combine(self, objects: dict[str, str], output: str) -> None:
        request = self._request
        if request.goal is Goal.ARCHIVE:
            if not request.dry_run:
                Path(output).unlink(missing_ok=True)
            self._run([request.archiver, "qcs", output, *objects.values()])
            return
        line = [objects[i.path] if isinstance(i, Input) else i for i in request.link_line]
        # Like nvcc, link the device code of relocatable objects unasked, and so anew.
        line = [word for word in line if not device_link.is_device_link(word)]
        relocatable = device_link.relocatable_files(line)
        if request.goal is Goal.DEVICE_LINK and not relocatable:
            self._run([*self._clang.plain_c(), "-c", os.devnull, "-o", output])
        elif request.goal is Goal.DEVICE_LINK:
            self._link_device_code(line, relocatable, output)
        else:
            if relocatable:
                linked = str(self._scratch / "device.o")
                self._link_device_code(line, relocatable, linked)
                line.insert(0, linked)
            self._run([*self._clang.link(line), "-o", output])

    def _link_device_code(self, line: list[str], relocatable: list[Path], output: str) -> None:
        if all(file.suffix in (".a", ".lib") for file in relocatable):
            # Without an object that holds device code, older clangs look in no archive.
            line = ["-Wl,--whole-archive", *line, "-Wl,--no-whole-archive"]
        image = self._scratch / "image.o"
        self._run([*self._clang.link_device_code(line), "-o", str(image)])
        content = b"" if self._request.dry_run else image.read_bytes()
        text, renaming = device_link.companion(device_link.needed_by(relocatable), content)
        self._run(["objcopy", *renaming, str(image)])
        self._run(["ld", "-r", str(image), self._compile_c("companion", text), "-o", output])

    def _compile_c(self, name: str, text: str) -> str:
        path = self._scratch / name
        path.write_bytes(os.fsencode(text))
        command = [*self._clang.plain_c(), "-fPIC", "-c", str(path)]
        self._run([*command, "-o", f"{path}.o"])
        return f"{path}.o"

    def _compile(self, source: str, language: Language, output: str) -> None:
        commands = self._commands_for(source, language)
        attempts = [partial(self._compile_by, c, source, language, output) for c in commands]
        first_that_succeeds(attempts, self._scratch)

    def _compile_by(self, command: list[str], source: str, language: Language, output: str) -> None:
        command = [*command, "-c", "-o", output]
        if language is not Language.CUDA:
            self._run(command)
            return
        if self._request.relocatable:
            symbol = device_link.needed_symbol([*self._clang.front_end(language), source])
            command.append(f"-DCROSSCUB_DETAIL_DEVICE_LINK={symbol}")
        command += self._clang.targets
        if self._processes.announce(command):
            for job in self._processes.jobs_of(command):
                run_with_repairs(lambda j: self._run_job(j, source), job, self._scratch)

    def _run_job(self, job: list[str], source: str) -> None:
        if not compiles_for_gpu(job):
            self._run(job)
            return
        for warning in DeviceJob(job, self._processes, self._scratch, self._headers).run():
            if not self._request.silent:
                say(f"warning: in '{source}', {warning}")

    def _preprocess(self, source: str, language: Language) -> bytes:
        passes: list[list[str]] = [[]]
        settings = self._clang.front_end(language)
        if language is Language.CUDA:
            targets = self._clang.targets
            passes = [[target, "--offload-device-only"] for target in targets]
            passes.append([*targets, "--offload-host-only"])
            settings += targets
        commands = self._commands_for(source, language)
        shown, *others = [[*c, *flags, "-E", "-o", "-"] for c in commands for flags in passes]
        text = self._run(shown, capture=True)
        if not others:
            return text
        texts = (self._run([*command, "-w"], capture=True) for command in others)
        return text + fingerprint.trailer(settings, texts)

    def _commands_for(self, source: str, language: Language) -> list[list[str]]:
        """The front end with its source but no targets, for each of the scanner's readings."""
        request = self._request
        if source not in self._commands:
            command = [*self._clang.front_end(language), source]
            readings: list[list[str]] = [[]]
            if language is not Language.ASSEMBLY and not request.dry_run:
                targets = self._clang.targets if language is Language.CUDA else []
                is_hip = request.is_hip or source.endswith(".hip")
                is_hip |= any(map(request.defines, HIP_PROJECT_MACROS))
                readings = self._scanner.readings(command + targets, source, is_hip)
            self._commands[source] = [command + flags for flags in readings]
        return self._commands[source]

    def _write_dependencies(self, sources: dict[str, Language], output: str) -> None:
        request = self._request
        if request.write_dependencies and sources:
            rules = "".join(self._rule(*source, output) for source in sources.items())
            path = request.dependency_file or os.path.splitext(output)[0] + ".d"
            self._write(path, os.fsencode(rules))

    def _rule(self, source: str, language: Language, output: str) -> str:
        request = self._request
        self._commands_for(source, language)
        files = self._scanner.files_read.get(source) if request.system_dependencies else None
        files = list(dict.fromkeys(files or self._prerequisites(source, language)))
        target = " ".join(request.dependency_targets) or make_rules.escape(output)
        return make_rules.format_rule(target, files, request.phony_dependencies)

    def _prerequisites(self, source: str, language: Language) -> list[str]:
        """Asks clang, which unlike the scanner knows which headers are the system's."""
        request = self._request
        common = ["-M" if request.system_dependencies else "-MM", "-MT", "x"]
        passes = [["--offload-host-only"]]
        if language is Language.CUDA:
            common.append(self._clang.targets[0])
            # Device code may include more, and the driver asks only the host pass for a rule.
            ask = ["-dependency-file", "-", "-MT", "x"]
            passes.append(["--offload-device-only", *(f"-Xclang={word}" for word in ask)])
        files = []
        for command, flags in itertools.product(self._commands_for(source, language), passes):
            rule = self._run(command + common + flags, capture=True)
            files += make_rules.prerequisites(os.fsdecode(rule))
        return files

    def _object_name(self, source: str) -> str:
        return self._in_output_folder(Path(source).stem + ".o")

    def _in_output_folder(self, name: str) -> str:
        return os.path.join(self._request.output_folder, name)

    def _write(self, path: str, content: bytes) -> None:
        if self._request.dry_run:
            return
        if path in ("", "-"):
            sys.stdout.buffer.write(content)
        else:
            Path(path).write_bytes(content)
