"""Carries out a request, step by step."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from . import make_rules
from .clang import Clang
from .messages import Refusal
from .overlay import Overlay
from .request import Goal, Input, Language, Request
from .toolchain import Toolchain

LANGUAGES = {
    ".cu": Language.CUDA,
    ".hip": Language.CUDA,
    ".c": Language.C,
    **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), Language.CXX),
    **dict.fromkeys((".s", ".S"), Language.ASSEMBLY),
}
FOR_THE_LINKER = re.compile(r"\.(o|obj|a|lib|so(\.\d+)*)$")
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
        self._clang = Clang(request, toolchain)
        self._environment = self._clang.environment()
        self._overlay = Overlay(toolchain, scratch)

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
                self._run([os.path.abspath(output), *request.run_arguments])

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
        elif request.goal is Goal.DEVICE_LINK:
            # clang links device code only in the final link, so this object has nothing to hold.
            self._run([*self._clang.front_end(Language.CXX), "-c", os.devnull, "-o", output])
        else:
            line = [objects[i.path] if isinstance(i, Input) else i for i in request.link_line]
            self._run([*self._clang.link(line), "-o", output])

    def _compile(self, source: str, language: Language, output: str) -> None:
        self._run([*self._command_for(source, language), "-c", "-o", output])

    def _preprocess(self, source: str, language: Language) -> bytes:
        # nvcc shows the device's view.
        command = [*self._command_for(source, language, one_target=True), "--offload-device-only"]
        return self._run([*command, "-E", "-o", "-"], capture=True)

    def _command_for(self, source: str, language: Language, one_target: bool = False) -> list[str]:
        """The front end with its source, which it reads through the overlay."""
        command = [*self._clang.front_end(language), source]
        if language is not Language.CUDA:
            return command
        targets = self._clang.targets()
        command += targets[:1] if one_target else targets
        while not self._request.dry_run and self._overlay.add(self._scan(command)):
            pass
        return command + self._overlay.flags

    def _scan(self, command: list[str]) -> list[str]:
        """The files that the host pass reads. Its errors are left for the compilation to report."""
        command = [*command, *self._overlay.flags, "--offload-host-only", "-M", "-MG", "-MT", "x"]
        scan = subprocess.run(command, env=self._environment, capture_output=True, check=False)
        return make_rules.prerequisites(os.fsdecode(scan.stdout))

    def _write_dependencies(self, sources: dict[str, Language], output: str) -> None:
        request = self._request
        if request.write_dependencies and sources:
            rules = "".join(self._rule(*source, output) for source in sources.items())
            path = request.dependency_file or os.path.splitext(output)[0] + ".d"
            self._write(path, os.fsencode(rules))

    def _rule(self, source: str, language: Language, output: str) -> str:
        request = self._request
        command = self._command_for(source, language, one_target=True)
        command += ["-M" if request.system_dependencies else "-MM", "-MT", "x"]
        passes = [["--offload-host-only"]]
        if language is Language.CUDA:
            # Device code may include more, and the driver asks only the host pass for a rule.
            ask = ["-dependency-file", "-", "-MT", "x"]
            ask += ["-sys-header-deps"] * request.system_dependencies
            passes.append(["--offload-device-only", *(f"-Xclang={word}" for word in ask)])
        files = []
        for flags in passes:
            rule = self._run(command + flags, capture=True)
            files += make_rules.prerequisites(os.fsdecode(rule))
        target = " ".join(request.dependency_targets) or make_rules.escape(output)
        files = list(dict.fromkeys(files))
        return make_rules.format_rule(target, files, request.phony_dependencies)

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

    def _run(self, command: list[str], capture: bool = False) -> bytes:
        if self._request.verbose:
            print("#$", shlex.join(command), file=sys.stderr, flush=True)
        if self._request.dry_run:
            return b""
        output = subprocess.PIPE if capture else None
        return subprocess.run(command, env=self._environment, stdout=output, check=True).stdout
