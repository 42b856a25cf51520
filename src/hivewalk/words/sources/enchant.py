"""enchant can check a word but cannot list its words, so here it is a filter."""

from collections.abc import Iterable

from hivewalk.words.errors import WordListError
from hivewalk.words.wordlist import WordList, as_wordlist


def accepted_by_enchant(words: Iterable[str], language: str = "en_US", provider: str | None = None) -> WordList:
    """The words that an installed enchant dictionary accepts. The name and notes say which provider answered.

    enchant prefers Aspell when that is installed; `provider="hunspell"` insists on Hunspell.
    """
    try:
        import enchant
    except ImportError as error:
        raise WordListError(
            "enchant is not installed. Run `pip install pyenchant`, and install the C library with a dictionary: "
            "`apt install libenchant-2-2 hunspell-en-us`, or `brew install enchant`."
        ) from error
    broker = enchant.Broker()
    if provider:
        broker.set_ordering(language, provider)
    if not language or not broker.dict_exists(language):
        installed = ", ".join(broker.list_languages()) or "none"
        raise WordListError(f"enchant has no {language!r} dictionary. Install one, or choose from: {installed}.")
    checker = broker.request_dict(language)
    answered = checker.provider.name
    if provider and answered != provider:
        raise WordListError(
            f"enchant has {language!r} from {answered}, but not from {provider}. Install it, or leave provider= out."
        )
    words = as_wordlist(words)
    kept = tuple(filter(checker.check, words))
    note = f"Filtered through enchant's {language} dictionary, provided by {answered}."
    dropped = {**words.dropped, "refused by enchant": len(words) - len(kept)}
    return WordList(kept, f"{words.name} & enchant-{answered}", dropped, (*words.notes, note))
