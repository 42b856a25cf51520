"""The exact search: every lettering that spells at least so many words.

1. Letter sets. A board spells no more words than its set of letters can, so most sets go unseen.
2. Racks. A set is filled up to one tile a circle, with repeats, in every way. A letter is *needy* if too few words
   are left when it has only as many neighbours as an ordinary circle has. A needy letter must be repeated or be on
   the hub, the one circle (if any) that is joined to all others. That rules out most racks.
   The *owners' bound* rules out most of the rest, hub by hub. Each word is given to one of its letters that has a
   single tile, and survives only if that owner is beside the letters that come before and after it in the word. So
   the score is at most the sum, over the owners, of the most that any set of neighbours saves. That holds however
   the words are dealt, and it is lowest when each owner's words pull in many directions.
3. Spellings. A word has a bit for each way to spell it from the rack's tiles, and is alive while any of them is.
   Each pair of tiles has a row of bits: the spellings that step between the two.
4. Openings. The busiest tile is the *anchor*. Its neighbours are chosen as a set, before they are put in any order.
   An opening that leaves many words alive must pass the owners' bound again, with just those words.
5. Placing. The other circles are filled one by one, those beside a busy tile first. A spelling dies when two of its
   tiles land apart, or when a tile has fewer empty neighbours than the spelling needs. The search backs up as soon as
   too few words are alive.

Each count is an upper bound, and a full board is scored afresh by the annealer's scorer. So lines may be taken as
two-way here, and a word with too many spellings as always alive; where that leaves the count weak, the scorer bounds
part-filled boards too. Sets of letters, circles and tiles are bit masks.
"""
