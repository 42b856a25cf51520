"""Reading a report's pages."""

from bs4 import BeautifulSoup


def main_of(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").main
