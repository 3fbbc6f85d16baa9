"""A seat's table as plain data, which is all that the page knows. page/types.js mirrors it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from game.engine.melds import is_run
from game.engine.position import Position
from game.engine.rules import SEATS
from game.engine.scoring import round_scores, table_scores
from game.engine.view import masked
from game.host.messages.requests import PickDeal
from game.host.messages.snapshots import Attendance, FinishedRound, MoveEvent, Scoreboard
from game.memo import keep_last
from game.model.casting import with_faces
from game.model.characters import CHARACTERS
from game.seat.hand.arrangement import Held
from game.seat.hand.sorting import sorted_hand
from game.seat.handling import Handler
from game.seat.local_players import LocalPlayers
from game.seat.text import narration, rule_book

_EVENTS_TOLD = 24


def by_id(pieces: Sequence[Held]) -> dict[str, Held]:
    """Named as "7H/0" and its twin "7H/1", so that the names outlast the host."""
    seen: Counter[str] = Counter()
    named = {}
    for held in pieces:
        named[f"{held.card}/{seen[held.card]}"] = held
        seen[held.card] += 1
    return named


def describe(handler: Handler) -> dict[str, Any]:
    screen = handler.screen
    snapshot, position, voice = screen.snapshot, screen.position, screen.voice
    scores, events = snapshot.scoreboard, () if screen.between_rounds else snapshot.events
    rules, count = scores.rules, screen.round_number
    told = [_sentence(event, voice) for event in events[-_EVENTS_TOLD:]]
    return {
        "version": snapshot.version,
        "you": screen.viewer,
        "rules": rule_book.title(rules),
        "goal": f"Round {count} of {rules.rounds}"
        if rules.rounds
        else f"Round {count} · {rule_book.goal(rules)}",
        "phase": _phase(screen),
        "yourTurn": screen.on_turn,
        "mayPickUp": screen.on_turn and not position.drawn,
        "window": snapshot.window,
        "seats": _seats(screen),
        "stock": len(position.stock),
        "row": position.discards,
        "melds": [
            {
                "owner": m.owner,
                "isRun": is_run(m.table_cards),
                "cards": m.table_cards,
                "scorers": m.seats,
            }
            for m in position.melds
        ],
        "hand": _hand(handler),
        "targets": [
            f"{target.kind} {target.number}"
            for target in handler.legal_targets(screen.arrangement.selection)
        ],
        "told": told,
        "toldInAll": len(events),
        "sheet": _sheet(scores.rounds),
        "deals": _deals(screen),
    }


@keep_last
def _sheet(rounds: tuple[FinishedRound, ...]) -> list[tuple[int, ...]]:
    return [round_scores(each.position) for each in rounds]


_sentence = lru_cache(maxsize=2 * _EVENTS_TOLD * SEATS[-1])(narration.sentence)


def _phase(screen: LocalPlayers) -> str:
    if screen.snapshot.scoreboard.winner is not None:
        return "won"
    return "lobby" if screen.between_rounds else "play" if screen.in_round else "count"


def _seats(screen: LocalPlayers) -> list[dict[str, Any]]:
    snapshot, position, you = screen.snapshot, screen.position, screen.viewer
    is_dealing, (awaited, unready) = screen.between_rounds, snapshot.awaited
    shared = _seats_for_all(
        snapshot.scoreboard,
        position if position.over else masked(position, None),
        None if is_dealing else snapshot.events,
        unready if is_dealing and awaited == "ready" else None,
        snapshot.attendance,
    )
    seats = list(shared)
    if position.hands[you]:
        seats[you] = seats[you] | {"note": narration.in_hand(position, you)}
    if (partner := position.rules.partner(you, position.seats)) is not None:
        seats[partner] = seats[partner] | {"role": "your partner"}
    return seats


@keep_last
def _seats_for_all(
    scores: Scoreboard,
    position: Position,
    events: tuple[MoveEvent, ...] | None,
    unready: tuple[int, ...] | None,
    attendance: Attendance,
) -> list[dict[str, Any]]:
    """`deeds` is None between rounds, and `unready` unless a deal is waiting for people."""
    turns, faces, found = narration.last_turns(events or (), scores.seats), list(CHARACTERS), []
    gains = _sheet(scores.rounds)[-1] if position.over else table_scores(position)
    for seat, player in enumerate(with_faces(scores.players)):
        hand, note = position.hands[seat], narration.summary(turns[seat])
        if hand and position.over:
            note = narration.in_hand(position, seat)
        elif position.over:
            note = "Went out" if seat == position.went_out else ""
        elif unready is not None:
            note = "Not ready yet" if seat in unready else "Ready"
        found.append(
            {
                "name": player.name,
                "portrait": faces.index(player.character) if player.character else None,
                "role": "" if player.is_person else "computer",
                "absence": attendance.remark_on(seat),
                "total": scores.totals[seat],
                "gain": gains[seat],
                "count": len(hand),
                "shown": sorted_hand(hand, "suit", position.rules) if position.over else (),
                "note": note,
                "onTurn": events is not None and not position.over and seat == position.turn,
                "dealer": seat == position.dealer,
                "winner": position.team(seat) == scores.winner,
            }
        )
    return found


def _hand(handler: Handler) -> list[dict[str, Any]]:
    screen = handler.screen
    arrangement = screen.arrangement
    owed = arrangement.owed(screen.position.owed) if screen.on_turn else []
    return [
        {
            "id": name,
            "card": held.card,
            "group": held.group,
            "chosen": held.selected,
            "waiting": held.waiting,
            "mark": "play" if held in owed else "new" if held.fresh else "",
        }
        for name, held in by_id(arrangement.held).items()
    ]


def _deals(screen: LocalPlayers) -> list[dict[str, Any]]:
    """The dealer's choices, while they are this seat's to make."""
    rules, seats = screen.position.rules, screen.position.seats
    return [
        {
            "size": size,
            "note": f"Tiny Hands: {rules.stock_after_deal(seats, size)} left in the stock."
            if rules.is_tiny_hands(seats, size)
            else f"That leaves {rules.stock_after_deal(seats, size)} in the stock.",
            "usual": size == rules.usual_pick(seats),
        }
        for size in (rules.deal_sizes(seats) if screen.may(PickDeal) else ())
    ]
