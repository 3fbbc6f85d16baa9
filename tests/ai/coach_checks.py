"""Checks each fact that the coach states, by trying everything. It uses nothing of `game.ai`."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import combinations
from statistics import fmean

from game.engine.cards import DECK, HIDDEN, JOKER
from game.engine.effects import put_down
from game.engine.legal import plays
from game.engine.melds import extensions, melds_in
from game.engine.moves import Move
from game.engine.referee import apply, refusal
from game.engine.scoring import cost, round_scores, table_points, tally, winner
from game.engine.view import masked, seen_in_hands


class Scene:
    """One seat's moment in a played round. Each method checks the fact that it is named after."""

    def __init__(self, played, seat):
        self.played, self.seat, self.start = played, seat, played.position
        self.rules, self.shown = self.start.rules, seen_in_hands(played)
        team, others = self.start.team, [s for s in range(self.start.seats) if s != seat]
        self.rivals = [each for each in others if team(each) != team(seat)]
        hidden = Counter(self.start.stock)
        for other in others:
            hidden += Counter(self.start.hands[other]) - Counter(self.shown[other])
        self.unseen = list(hidden.elements())

    def check(self, fact, *lines):
        getattr(self, type(fact).__name__)(fact, *lines)

    # Trying things.

    def after(self, moves):
        """Refereed, and short of a draw, whose card the seat can't know."""
        return reduce(apply, [move for move in moves if move.verb != "draw"], self.start)

    def hand(self, moves):
        return Counter(self.after(moves).hands[self.seat])

    def gain(self, moves):
        return table_points(self.after(moves), self.seat) - table_points(self.start, self.seat)

    def worth(self, cards):
        return sum(cost(card, self.rules) for card in cards)

    def taken(self, moves):
        count = sum(move.number for move in moves if move.verb in ("take", "rummy"))
        return self.start.discards[len(self.start.discards) - count :]

    def takes(self, position, seat, known):
        """Every depth at which the seat could take and play, with the rest of its hand blank."""
        blanks = len(position.hands[seat]) - len(known)
        if blanks < 0:
            return set()
        table = masked(position, None)._replace(
            rules=replace(self.rules, top_card="play"), turn=seat, drawn=False, owed=(), kept=None
        )
        table = table._replace(hands=table.hands_with(seat, (*known, *[HIDDEN] * blanks)))
        depths = range(1, len(table.discards) + 1)
        return {depth for depth in depths if not refusal(table, Move(seat, "take", depth))}

    def rival_takes(self, position, key=None, with_shown=True):
        hands = {s: (*self.shown[s] * with_shown, *[key] * bool(key)) for s in self.rivals}
        found = set().union(*(self.takes(position, *each) for each in hands.items()))
        return found | self.rival_takes(position) if key else found

    def playable(self, position):
        """Every card that some order of plays puts down."""
        found, seen, waiting = set(), set(), [position._replace(owed=(), owed_to_meld=None)]
        while waiting:
            now = waiting.pop()
            for move in plays(now):
                found.update(move.cards)
                after = put_down(now, move)
                if (state := (tuple(sorted(after.hand)), frozenset(after.melds))) not in seen:
                    seen.add(state)
                    waiting.append(after)
        return found

    def fits(self, position):
        """What a rival could lay off."""
        is_closed = self.rules.own_melds_only
        melds = (m for m in position.melds if not is_closed or set(m.seats) & set(self.rivals))
        return {card for meld in melds for card in extensions(meld.table_cards, self.rules)}

    def melds_with(self, card, hand):
        naturals = [each for each in hand.elements() if each != JOKER]
        pairs = combinations(naturals, 2)
        return any(any(melds_in((card, *pair), self.rules)) for pair in pairs)

    def won_by(self, position, a_hidden_card):
        scores, out = list(round_scores(position)), position.went_out
        team, seats = position.team, range(position.seats)
        for seat, hand in enumerate(position.hands):
            hidden = list((Counter(hand) - Counter(self.shown[seat])).elements())
            more = (
                a_hidden_card(seat) * len(hidden) - self.worth(hidden) if seat != self.seat else 0
            )
            if out is not None and self.rules.out_collects and team(seat) != team(out):
                scores[out] += more
            elif out is not None or not self.rules.forgive_hands:
                scores[seat] -= more
        gains = [sum(scores[s] for s in seats if team(s) == team(seat)) for seat in seats]
        totals = [round(a + b) for a, b in zip(self.played.totals_before, gains, strict=True)]
        return winner(totals, self.played.number, position)

    def fewest_held(self, position):
        return min(len(position.hands[rival]) for rival in self.rivals)

    # Reasons.

    def WinsMatch(self, fact, good, bad):
        end, worths = self.after(good), [self.worth([card]) for card in self.unseen] or [0]
        assert end.over and not self.after(bad).over
        for guess in (min, max):
            for ours in (min, max):
                worth = {s: (guess if s in self.rivals else ours)(worths) for s in range(end.seats)}
                assert self.won_by(end, worth.get) == end.team(self.seat)

    def LosesMatch(self, fact, good, bad):
        usual = fmean([self.worth([card]) for card in self.unseen] or [0])
        assert self.after(bad).over and not self.after(good).over
        assert self.won_by(self.after(bad), lambda _: usual) not in (
            None,
            self.start.team(self.seat),
        )

    def Catches(self, fact, good, bad):
        assert self.after(good).went_out == self.seat and not self.after(bad).over
        assert fact.cards == sum(len(self.start.hands[rival]) for rival in self.rivals)

    def EndsEarly(self, fact, good, bad):
        self.Catches(fact, bad, good)
        assert fact.stock == len(self.start.stock)

    def Opens(self, fact, good, bad):
        safe, risky = self.after(good), self.after(bad)
        for key in fact.keys or [None]:
            assert key is None or key in self.unseen
            assert fact.depth in self.rival_takes(risky, key)
            assert max(self.rival_takes(safe, key), default=0) < fact.depth
        if not fact.keys:
            assert fact.needs_shown == (fact.depth not in self.rival_takes(risky, None, False))
        if fact.thrown:
            assert fact.thrown == risky.discards[-1] != safe.discards[-1]
            assert set(safe.melds) == set(risky.melds)

    def pairs(self, card):
        naturals = set(self.unseen) - {JOKER, card}
        pairs = combinations(sorted(naturals), 2) if card != JOKER else ()
        return [pair for pair in pairs if any(melds_in((card, *pair), self.rules))]

    def Pairs(self, fact, good, bad):
        assert (fact.better, fact.worse) == (good[-1].cards[0], bad[-1].cards[0])
        assert len(self.pairs(fact.better)) == fact.few < fact.many == len(self.pairs(fact.worse))

    def NoHurry(self, fact, good, bad=None):
        assert fact.rival_cards == self.fewest_held(self.start) > 4
        assert bad is None or self.gain(good) < self.gain(bad)

    def Fetches(self, fact, good, bad):
        def within_reach(position):
            depths = self.takes(position, self.seat, position.hands[self.seat])
            return {position.discards[-depth] for depth in depths}

        assert not Counter(fact.helpers) - self.hand(good)
        assert any(melds_in((fact.card, *fact.helpers), self.rules))
        assert fact.card in within_reach(self.after(good)) - within_reach(self.after(bad))

    def Feeds(self, fact, good, bad):
        held = [card for rival in self.rivals for card in self.shown[rival]]
        assert fact.cards and set(fact.cards) <= set(held if fact.is_held else self.unseen)
        assert set(fact.cards) <= self.fits(self.after(bad)) - self.fits(self.after(good))

    def Outs(self, fact, good, bad):
        kept, left = self.hand(good), self.hand(bad)
        assert fact.outs and kept[fact.card] > left[fact.card]
        assert not self.melds_with(fact.card, kept - Counter([fact.card]))
        for out in fact.outs:
            assert out in self.unseen and self.melds_with(out, kept)
            assert not self.melds_with(out, left)
            assert not self.melds_with(out, kept - Counter([fact.card]))

    def KeepsJoker(self, fact, good, bad):
        assert self.hand(good)[JOKER] > self.hand(bad)[JOKER]

    def Scores(self, fact, good, bad):
        assert fact.points == self.gain(good) - self.gain(bad) > 0
        assert fact.rival_cards in (None, self.fewest_held(self.start))

    def Strands(self, fact, good, bad):
        stop = self.after([move for move in bad if move.verb != "discard"])
        played = {card for move in good if move.verb != "discard" for card in move.cards}
        assert fact.cards and set(fact.cards) <= played & set(stop.hand) - self.playable(stop)

    def Lighter(self, fact, good, bad):
        kept, left = (self.worth(self.hand(each).elements()) for each in (good, bad))
        assert fact.points == left - kept > 0

    def TakeScores(self, fact, good, bad):
        assert fact.card == self.taken(good)[0] and len(self.taken(bad)) < len(self.taken(good))
        assert any(fact.card in move.cards for move in good) and fact.points == self.gain(good)

    def GoesWith(self, fact, good, bad):
        assert fact.card == self.taken(good)[0] and len(self.taken(bad)) < len(self.taken(good))
        for mate in fact.mates:
            assert mate in self.start.hands[self.seat]
            thirds = DECK if self.rules.jokers_wild else (*DECK, JOKER)
            assert any(any(melds_in((fact.card, mate, third), self.rules)) for third in thirds)

    def Burden(self, fact, good, bad):
        extra = Counter(self.taken(bad)) - Counter(self.taken(good))
        assert fact.cards and not Counter(fact.cards) - extra
        assert fact.points == self.worth(fact.cards)
        assert not set(fact.cards) & self.playable(self.after(bad[:1]))

    def CanWait(self, fact, good, bad):
        left, depth = self.after(good), len(self.taken(bad)) - len(self.taken(good))
        assert depth > 0 and left.discards[-depth] == fact.card
        for key in {None, *self.unseen}:
            assert max(self.rival_takes(left, key), default=0) < depth

    # What a hint's plan comes to.

    def GoesOut(self, fact, plan):
        assert self.after(plan).went_out == self.seat and fact.points == self.gain(plan)

    def PutsDown(self, fact, plan):
        later = [card for move in plan[1:] if move.verb != "discard" for card in move.cards]
        assert sorted(fact.later) == sorted(later) and fact.points == self.gain(plan)
        taken = set(self.taken(plan))
        using = [at for at, move in enumerate(plan) if taken & set(move.cards)]
        from_row = sum(self.gain(plan[: at + 1]) - self.gain(plan[:at]) for at in using)
        assert fact.from_row == (from_row if taken else None)

    def KeepsBack(self, fact, plan):
        stop = self.after([move for move in plan if move.verb != "discard"])
        assert not Counter(fact.cards) - self.hand(plan) and set(fact.cards) <= self.playable(stop)

    def WouldFeed(self, fact, plan):
        stop = tuple(move for move in plan if move.verb != "discard")
        held = [card for rival in self.rivals for card in self.shown[rival]]
        assert fact.cards and set(fact.cards) <= {*held, *self.unseen}
        opened = self.fits(self.after(stop + fact.plays)) - self.fits(self.after(stop))
        assert set(fact.cards) <= opened

    def NoTake(self, fact, plan):
        assert not self.takes(self.start, self.seat, self.start.hands[self.seat])

    def Exposed(self, fact, plan):
        row = self.start.discards
        assert fact.card in row and not self.taken(plan)
        for key in fact.keys or [None]:
            assert key is None or key in self.unseen
            assert fact.card in row[-max(self.rival_takes(self.start, key)) :]

    def Punished(self, fact, plan):
        for key in fact.keys or [None]:
            assert key is None or key in self.unseen
            assert fact.depth in self.rival_takes(self.after(plan), key)

    def check_danger(self, card, danger):
        """No unseen card is named wrongly, and none that opens a deeper take is left out."""
        row = (*self.start.discards, card)
        hands = self.start.hands_with(self.seat, ())
        before, after = self.start, self.start._replace(discards=row, hands=hands)

        def opened(key):
            depths = [0]
            for rival in self.rivals:
                known = (*self.shown[rival], *[key] * bool(key))
                had = {depth + 1 for depth in self.takes(before, rival, known)}
                depths += self.takes(after, rival, known) - had
            return max(depths)

        each_key = {key: opened(key) for key in set(self.unseen)}
        assert danger.certain == opened(None)
        assert tuple(sorted(danger.pair)) in (self.pairs(card) or [()])
        assert danger.punishers == {k: n for k, n in each_key.items() if n > danger.certain}

    # What has changed since an earlier position.

    def RivalShorter(self, fact, earlier):
        assert (fact.before, fact.now) == (self.fewest_held(earlier), self.fewest_held(self.start))
        assert fact.now < fact.before

    def RowLonger(self, fact, earlier):
        assert len(earlier.discards) == fact.before < fact.now == len(self.start.discards)

    def StockShorter(self, fact, earlier):
        assert len(earlier.stock) == fact.before > fact.now == len(self.start.stock)

    def NewCards(self, fact, earlier):
        hands = (Counter(each.hands[self.seat]) for each in (self.start, earlier))
        assert Counter(fact.cards) == next(hands) - next(hands) != Counter()

    # What came of it. `later` are the round's moves after the choice.

    def RivalTook(self, fact, good, bad, later):
        assert later[0].seat == fact.seat and fact.seat in self.rivals
        assert later[0].verb in ("take", "rummy") and later[0].number == fact.cards
        assert refusal(self.after(good), later[0])

    def RivalLaidOff(self, fact, good, bad, later):
        assert fact.seat in self.rivals and fact.card not in self.fits(self.after(good))
        assert (fact.seat, "layoff", (fact.card,)) in [(m.seat, m.verb, m.cards) for m in later]

    def CaughtWith(self, fact, good, bad, later):
        end = reduce(apply, later, self.after(bad))
        assert (
            end.over and fact.points == self.worth(fact.cards) <= tally(end, self.seat).hand_points
        )
        assert not Counter(fact.cards) - Counter(end.hands[self.seat])
        assert not Counter(fact.cards) - (self.hand(bad) - self.hand(good))
