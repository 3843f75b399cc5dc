"""An automaton that reads a row of numbers, unrolled into clauses one position at a time."""

from collections.abc import Callable, Mapping, Sequence

from gridpress.model.clock import Clock, TooLarge
from gridpress.model.encoder import Lit, Number, State

MOST_MOVES = 5_000_000  # tried for one automaton


def live_moves(
    numbers: Sequence[Number],
    start: State,
    step: Callable[[State, int, int], State | None],
    accept: Callable[[State], bool],
    clock: Clock,
) -> list[dict[State, dict[int, State]]]:
    """For each position, the moves that lie on some way from the start to an accepted state."""
    layers = []
    states, tried = [start], 0
    for position, number in enumerate(numbers):
        clock.check()
        if (tried := tried + len(states) * len(number)) > MOST_MOVES:
            raise TooLarge
        layer = {
            state: {v: to for v in number if (to := step(state, position, v)) is not None}
            for state in states
        }
        layers.append(layer)
        states = list(dict.fromkeys(to for exits in layer.values() for to in exits.values()))
    live = set(filter(accept, states))
    for position in reversed(range(len(layers))):
        layers[position] = {
            state: kept
            for state, exits in layers[position].items()
            if (kept := {value: to for value, to in exits.items() if to in live})
        }
        live = set(layers[position])
    return layers


def state_moves(
    clause: Callable[[Sequence[Lit]], object],
    here: Mapping[State, Lit],
    number: Number,
    moves: Mapping[State, Mapping[int, State]],
    there: Mapping[State, Lit],
) -> None:
    """Only the first two clauses are needed. The rest let deductions run backward."""
    sources: dict[State, tuple[set[Lit], set[Lit]]] = {to: (set(), set()) for to in there}
    readers: dict[int, list[Lit]] = {value: [] for value in number}
    for state, exits in moves.items():
        at = here[state]
        clause([-at, *[number[value] for value in exits]])
        for value, to in exits.items():
            clause([-at, -number[value], there[to]])
            sources[to][0].add(at)
            sources[to][1].add(number[value])
            readers[value].append(at)
        clause([-at, *{there[to] for to in exits.values()}])
    for to, (states, values) in sources.items():
        clause([-there[to], *states])
        clause([-there[to], *values])
    for value, states_reading in readers.items():
        clause([-number[value], *states_reading])
