"""The kernels of one unit of device code, and what must change in them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from . import dispatch, graph, ir, lost_moves, operations
from .flow import Flow
from .hazards import Hazards, HazardSearch
from .waits import wait_loops

# These are written for waves in lock step.
DEVICE_LIBRARY = re.compile(r"@(__ockl|__ocml|__assert|__printf)")
PRIMITIVES = re.compile(r"@_ZN(7rocprim|6thrust|6hipcub|8crosscub)")
MARKERS = re.compile(rf"^.*({operations.BEGIN_WARP}|{operations.END_WARP})\(.*\n", re.MULTILINE)
CALL = re.compile(rf"^(.*\bcall [^@\n]*({ir.SYMBOL})\(.*\))((?: #\d+)?(?:, !.*)?)$", re.MULTILINE)


class Module:
    def __init__(self, text: str) -> None:
        self._text = text
        self._wave_size = 32 if "+wavefrontsize32" in text else 64
        self._functions = {
            f.name: f for f in ir.functions(text) if not DEVICE_LIBRARY.match(f.name)
        }
        self._callees = {
            name: [callee for callee in ir.CALLEE.findall(f.body) if callee in self._functions]
            for name, f in self._functions.items()
        }
        callers = graph.reverse(self._callees)
        bodies = {name: function.body for name, function in self._functions.items()}
        self._meeting = graph.reach(
            callers, (n for n in bodies if operations.has_meetings(bodies[n]))
        )
        self._polling = graph.reach(
            callers, (n for n in bodies if operations.POLL.search(bodies[n]))
        )
        # The primitives' plain loops over items, such as for_each, run whatever the user wrote.
        self._kernels = [
            function
            for name, function in self._functions.items()
            if function.is_kernel
            if not (PRIMITIVES.match(name) and (name in self._meeting or "lookback" in name))
        ]

    def with_calls_inlined(self) -> str | None:
        """For the optimiser. None if no kernel calls a function in which threads meet or poll."""
        wanted = self._meeting | self._polling
        if not any(wanted.intersection(self._callees[kernel.name]) for kernel in self._kernels):
            return None
        return CALL.sub(
            lambda c: f"{c[1]} alwaysinline{c[3]}" if c[2] in wanted else c[0], self._text
        )

    def may_need_scheduling(self) -> bool:
        """For code without markers, in which the masks of warp functions are lost."""
        return next(self._hazards(masks_are_marked=False), None) is not None

    def scheduled(self) -> str | None:
        """For the optimiser. Gives None if no kernel needs it."""
        text = self._text
        for kernel, flow, hazards in self._hazards(masks_are_marked=True):
            # That attribute keeps the optimiser from packing the threads' variables into vectors.
            new = kernel.with_blocks(dispatch.schedule(flow, hazards))
            new = re.sub(r" #\d+", r" noimplicitfloat\g<0>", new, count=1)
            text = text.replace(str(kernel), new)
        return None if text == self._text else MARKERS.sub("", text) + dispatch.DECLARATIONS

    def with_moves_guarded(self) -> str:
        """For the back end, once the scheduled kernels are optimised."""
        text = self._text
        for kernel in self._functions.values():
            if dispatch.MARK in kernel.body:
                new = kernel.with_blocks(lost_moves.guarded(kernel.blocks()))
                text = text.replace(str(kernel), new)
        return text

    def waits_out_of_reach(self) -> Iterator[str]:
        """The functions that wait and are not inlined, so that no scheduler sees the wait."""
        for name, function in self._functions.items():
            is_candidate = not function.is_kernel and not PRIMITIVES.match(name)
            if is_candidate and name in self._polling and wait_loops(Flow(function, set())):
                yield name[1:]

    def _hazards(self, masks_are_marked: bool) -> Iterator[tuple[ir.Function, Flow, Hazards]]:
        for kernel in self._kernels:
            if kernel.name in self._meeting or kernel.name in self._polling:
                flow = Flow(kernel, self._meeting)
                hazards = HazardSearch(flow, self._wave_size, masks_are_marked).find()
                if hazards.starts:
                    yield kernel, flow, hazards
