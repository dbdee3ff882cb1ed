"""The course as web pages: the reading site, and the decks that it shares with live lectures."""
