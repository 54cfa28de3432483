"""A policy that asks first, and then shows the cheapest good match. Set `policy = "examples.policy:Thrifty"`."""

from crs.recommender.policy.interface import AskAbout, Recommend, View


class Thrifty:
    def decide(self, view: View) -> AskAbout | Recommend | None:
        if view.knowledge == "expert":
            return None  # the fixed rules decide
        if view.fitting > 10 and view.questions and len(view.asked) < 2:
            return AskAbout(view.questions[0])
        best = sorted(view.ranked[:3], key=lambda item: item.attributes.get("price") or 0)
        return Recommend([item.id for item in best])
