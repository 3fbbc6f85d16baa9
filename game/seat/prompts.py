"""The one line that says what is expected now."""

from game.engine.cards import names
from game.seat import narration
from game.seat.screen import Screen


def prompt(screen: Screen) -> str:
    position, awaited, players = screen.position, screen.snapshot.awaited, screen.voice.names
    if screen.between_rounds:
        return "Shuffling…"
    if position.over:
        return narration.ending(position, screen.voice)
    if awaited.what == "claim":
        return "“Rummy!” Now pick the card in the row that can be played."
    if awaited.what == "call":
        return "A card in the row can be played: call “Rummy!”, or let it go."
    if not screen.on_turn:
        return f"{_news_of_deal(screen)}{players[position.turn]} is playing…"
    if screen.covered:
        return f"Next to play: {players[position.turn]}. Everyone else, look away."
    return _on_turn(screen)


def _news_of_deal(screen: Screen) -> str:
    return "" if screen.snapshot.deeds else f"{narration.opening(screen.position, screen.voice)} "


def _on_turn(screen: Screen) -> str:
    position, tray = screen.position, screen.arrangement.tray
    if not position.drawn and not position.stock:
        return "The stock is empty: take a card that you can play, or pass and end the round."
    if not position.drawn:
        return f"{_news_of_deal(screen)}Your turn: draw from the stock, or take from the row."
    if tray:
        return f"Add {'two cards' if len(tray) == 1 else 'one more card'} to finish the meld."
    if position.owed:
        return f"Play the {names(position.owed)} that you took, then discard."
    if not position.may_lay_off and position.melds:
        return "Meld if you can (you need one of your own before laying off), then discard."
    return f"Meld {'or lay off ' * bool(position.melds)}if you can, then discard to end your turn."
