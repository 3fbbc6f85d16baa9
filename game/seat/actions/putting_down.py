"""Putting cards down: playing them, leaving them to wait, or asking what is meant."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from game.engine.melds import SHORTEST
from game.engine.moves import Plan
from game.engine.questions import can_be_played
from game.host.messages.requests import NOT_TAUGHT
from game.seat.hand import drops
from game.seat.hand.arrangement import Held, cards_of
from game.seat.hand.combinations import cards_spent, way_out
from game.seat.hand.drops import Situation, Verdict
from game.seat.hand.targets import AREA, LANE, Target, involved
from game.seat.hand.ways_down import broken_by, ways_down
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Option, Question, Remark, Reply, refused
from game.seat.text import plan_names
from game.words import _
from game.words.cards import name, names

_MOST_OPTIONS = 6


def _situation(local: LocalPlayers, pieces: Sequence[Held]) -> Situation:
    waiting = [held for held in local.arrangement.waiting if held not in pieces]
    turn = takewhile(lambda event: event.move.verb != "discard", reversed(local.events))
    made = sum(event.move.verb == "meld" and event.move.seat == local.viewer for event in turn)
    return Situation(local.position, local.viewer, cards_of(waiting), made)


def judge(local: LocalPlayers, pieces: Sequence[Held], target: Target) -> Verdict:
    return drops.drop(_situation(local, pieces), cards_of(pieces), target)


def legal_targets(local: LocalPlayers, pieces: Sequence[Held]) -> list[Target]:
    if not (pieces and local.is_playing):
        return []
    legal = drops.legal_targets(_situation(local, pieces), cards_of(pieces))
    return [target for target in legal if _keeps_to_the_lesson(local, pieces, target)]


def _keeps_to_the_lesson(local: LocalPlayers, pieces: Sequence[Held], target: Target) -> bool:
    """The host judges a lesson's moves, but never hears of cards that wait or of a question."""
    if not (move := local.taught):
        return True
    is_taught = Counter(cards_of(pieces)) <= Counter(move.cards)
    if target == involved(move, local.position, ())[1] and is_taught:
        return True
    return any(plan[0] == move for plan in judge(local, pieces, target).plans)


def put(
    local: LocalPlayers, pieces: Sequence[Held], target: Target, high_end: bool = False
) -> Reply:
    """`high_end` says which end of a run they were put at, to be offered first."""
    verdict = judge(local, pieces, target)
    if not verdict.is_legal:
        return refused(verdict.reason)
    if not _keeps_to_the_lesson(local, pieces, target):
        return refused(NOT_TAUGHT)
    if verdict.waits:
        for held in pieces:
            held.waiting, held.selected = True, False
        return Done(verdict.reason, set_down=True)
    if target == LANE:
        return _discard(local, verdict.plans[0], pieces[0])
    is_reversed = high_end and all(plan[0].verb == "layoff" for plan in verdict.plans)
    return play_one_of(local, verdict.plans[:: -1 if is_reversed else 1], pieces)


def play_one_of(local: LocalPlayers, plans: Sequence[Plan], pieces: Sequence[Held]) -> Reply:
    """Asks where there is a choice, or before cards not offered buy a joker or spoil a meld."""
    position, first = local.position, plans[0][0]
    offered = (*pieces, *local.arrangement.waiting)
    costs_more = first.verb == "swap" and not set(first.table_cards) <= set(cards_of(pieces))
    if len(plans) == 1 and not costs_more:
        play = partial(_play, local, plans[0], pieces)
        if not (broken := broken_by(position, plans[0], cards_of(offered))):
            return play()
        agree = Option(plan_names.headline(position, plans[0]), play, plans[0])
        warning = _("That would break up your {cards}.", cards=names(broken))
        return Question(warning, (agree, Option(_("Cancel"), Done)), offered)
    among_melds = len({(plan[0].verb == "meld", plan[0].number) for plan in plans}) > 1
    options = [
        Option(
            plan_names.answer(position, plan, local.voice, among_melds),
            partial(_play, local, plan, pieces),
            plan,
        )
        for plan in plans[:_MOST_OPTIONS]
    ]
    message = plan_names.question(position, plans, local.voice)
    return Question(message, (*options, Option(_("Cancel"), Done)), offered)


def _play(local: LocalPlayers, plan: Plan, pieces: Sequence[Held]) -> Reply:
    left = Counter(cards_of(pieces)) - Counter(cards_spent(plan))
    reply = local.submit(plan, [*pieces, *local.arrangement.waiting])
    if left and isinstance(reply, Done):
        return Done(_("The rest went down, but not the {cards}.", cards=names(left.elements())))
    return reply


def _discard(local: LocalPlayers, plan: Plan, piece: Held) -> Reply:
    position, snapshot, card = local.position, local.snapshot, name(piece.card)
    discard = partial(local.submit, plan, [piece])
    options = Option(_("Keep it"), Done, plan), Option(_("Discard it"), discard, plan)
    if waiting := [held.card for held in local.arrangement.waiting if held is not piece]:
        message = _(
            "Discard the {card}, and take back the {cards} unplayed?",
            card=card,
            cards=names(waiting),
        )
        return Question(message, options, (piece,))
    is_advised = snapshot.cue or (snapshot.hint and snapshot.hint.move == plan[0])
    if len(position.hand) > 1 and not is_advised and (way := way_out(position)):
        go_out = Option(_("Go out"), partial(local.submit, way), way)
        return Question(_("You could go out instead."), (*options, go_out), (piece,))
    is_forced = len(position.hand) == 1 and position.must_keep_a_discard
    is_warned = local.settings.warn_discard and not (is_advised or is_forced)
    if not (is_warned and can_be_played(position, piece.card)):
        return discard()

    def never_ask() -> Reply:
        local.keeper.change_settings(warn_discard=False)
        return discard()

    message = _("You could play the {card} and score for it.", card=card)
    return Question(message, (*options, Option(_("Never ask"), never_ask, plan)), (piece,))


def lay_off(local: LocalPlayers, pieces: Sequence[Held]) -> Reply:
    if not local.is_playing:
        return put(local, pieces, AREA)
    if plans := lay_off_plans(local, pieces):
        return play_one_of(local, plans, pieces)
    blocked = judge(local, pieces, AREA).reason if len(pieces) == 1 else ""
    cards = names(cards_of(pieces))
    return refused(blocked or _("No meld on the table takes the {cards}.", cards=cards))


def lay_off_plans(local: LocalPlayers, pieces: Sequence[Held]) -> tuple[Plan, ...]:
    if plans := drops.onto_any_meld(local.position, cards_of(pieces)):
        return plans
    apart = judge(local, pieces, AREA).plans if len(pieces) > 1 else ()
    return tuple(plan for plan in apart if all(move.verb == "layoff" for move in plan))


def play_alone(local: LocalPlayers, piece: Held) -> Reply:
    """Plays a card that has one way down, or picks out its meld."""
    position, arrangement = local.position, local.arrangement
    group = [held for held in arrangement.held if held.selected or held is piece]
    if len(group) >= SHORTEST and judge(local, group, AREA).plans:
        return put(local, group, AREA)
    arrangement.deselect()
    ways, card = ways_down(position, piece.card), name(piece.card)
    if not ways:
        return Remark(
            _("The {card} can't be played. To discard it, drag it to the row.", card=card)
        )
    melds = [plan for plan in ways if plan[0].verb == "meld"]
    if melds and piece.card not in position.owed:
        arrangement.select(arrangement.pieces_of(cards_spent(melds[0]), [piece]))
        return Done()
    return play_one_of(local, ways, [piece])
