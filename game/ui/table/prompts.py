"""The one line that says what is expected now."""

from game.engine.cards import names
from game.play import narration
from game.ui.table.handling import Handler


def prompt(handler: Handler) -> str:
    conductor, hands, players = handler.conductor, handler.hands, handler.sitting.names
    position = hands.position
    if hands.between_rounds:
        return "Shuffling…"
    if position.over:
        return narration.ending(position, players)
    if conductor.caller is not None:
        return "“Rummy!” Now pick the card in the row that can be played."
    if conductor.awaited_calls:
        return "A card in the row can be played: call “Rummy!”, or let it go."
    if not conductor.person_on_turn:
        return f"{_news_of_deal(handler)}{players[position.turn]} is playing…"
    if hands.covered:
        return f"Next to play: {players[position.turn]}. Everyone else, look away."
    return _on_turn(handler)


def _news_of_deal(handler: Handler) -> str:
    played = handler.sitting.match.rounds[-1]
    return "" if played.moves else f"{narration.opening(played, handler.sitting.names)} "


def _on_turn(handler: Handler) -> str:
    position, tray = handler.hands.position, handler.hands.arrangement.tray
    if not position.drawn and not position.stock:
        return "The stock is empty: take a card that you can play, or pass and end the round."
    if not position.drawn:
        return f"{_news_of_deal(handler)}Your turn: draw from the stock, or take from the row."
    if tray:
        return f"Add {'two cards' if len(tray) == 1 else 'one more card'} to finish the meld."
    if position.owed:
        return f"Play the {names(position.owed)} that you took, then discard."
    if not position.may_lay_off and position.melds:
        return "Meld if you can (you need one of your own before laying off), then discard."
    return f"Meld {'or lay off ' * bool(position.melds)}if you can, then discard to end your turn."
