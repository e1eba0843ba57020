"""One plain sentence on why a move was worse, built from the fact that explains most of it."""

from stich.bots.coach.findings import Prospect, Verdict
from stich.bots.coach.words import Words
from stich.rules import View


def explain(view: View, verdict: Verdict, language: str) -> str:
    return _BY_GAME[view.rules.name](view, verdict, Words(language))


def _sticheln(view: View, verdict: Verdict, say: Words) -> str:
    pair = played, better = verdict.played, verdict.better

    def more(fact: str) -> float:
        return better.facts[fact] - played.facts[fact]

    def compare(key: str, unit: str, fact: str) -> str:
        own, other = (each.facts[fact] for each in pair)
        return say(key, played=say.amount(unit, own), better=say.number(other))

    in_trick = {
        "trick_pain": -more("trick_pain"),
        "trick_cards": more("trick_cards"),
        "others_trick_pain": more("others_trick_pain") / (view.rules.players - 1),
    }
    fact = max(in_trick, key=in_trick.__getitem__)
    if view.round.phase == "play" and in_trick[fact] >= verdict.cost / 2:
        if fact == "others_trick_pain":
            return compare("hurts_others", "pain_points", fact)
        own, other = (_taking(each, fact, say) for each in pair)
        return say("this_trick", played=own, better=other)
    others_lose = verdict.cost - (better.points - played.points)
    if others_lose > max(-more("pain"), more("cards")):
        return _others(view, verdict, say)
    if -more("pain") > more("cards"):
        return compare("round_pain", "pain_points", "pain")
    return compare("round_cards", "plus_points", "cards")


def _taking(prospect: Prospect, fact: str, say: Words) -> str:
    """How often a card takes the trick, and what is in the trick when it does."""
    if not (chance := prospect.facts["takes_trick"]):
        return say("leaves_trick")
    unit = "pain_points" if fact == "trick_pain" else "plus_points"
    amount = say.amount(unit, prospect.facts[fact] / chance)
    if chance < 0.05:
        return say("seldom_takes_trick")
    if chance == 1:
        return say("surely_takes_trick", amount=amount)
    return say("takes_trick", often=say.often(chance), amount=amount)


def _stichtag(view: View, verdict: Verdict, say: Words) -> str:
    pair = played, better = verdict.played, verdict.better
    if played.points - better.points < verdict.cost / 2:
        return _others(view, verdict, say)
    own, other = (each.facts["hits_bid"] for each in pair)
    if round(own * 10) >= round(other * 10):
        amount = say.amount("penalty_points", played.points)
        return say("round_penalty", played=amount, better=say.number(better.points))
    hits = {"played": say.often(own), "better": say.often(other)}
    if view.round.phase == "bid":
        return say("bid_comes_true", **hits)
    takes = played.facts["takes_trick"]
    if abs(takes - better.facts["takes_trick"]) < 0.2:
        return say("keeps_bid", **hits)
    if takes in (0, 1):
        return say("takes_and_keeps_bid" if takes else "leaves_and_keeps_bid", **hits)
    return say("may_take_and_keeps_bid", often=say.often(takes), **hits)


def _others(view: View, verdict: Verdict, say: Words) -> str:
    """The move's own score is not the trouble: it lets the others off."""
    sign = view.rules.sign
    own, other = (each.points - sign * each.lead for each in (verdict.played, verdict.better))
    unit = "points" if sign > 0 else "penalty_points"
    return say("others_score", played=say.amount(unit, own), better=say.number(other))


_BY_GAME = {"sticheln": _sticheln, "stichtag": _stichtag}
