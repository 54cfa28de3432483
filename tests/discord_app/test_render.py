"""Any screen fits Discord's limits in one message."""

from hypothesis import example, given
from hypothesis import strategies as st

from bot.discord_app.render import payload
from crs.study.events import Action
from crs.study.screens import Button, Card, Menu, Screen

texts = st.builds(
    str.__mul__, st.sampled_from(["a", "*", "@everyone ", "\n1. ", " "]), st.sampled_from([0, 1, 81, 1025, 2001, 4097])
)


@given(title=texts, text=texts, label=texts.filter(str.strip), card=st.booleans(), options=st.integers(0, 140))
@example(title="", text="a" * 2001, label="a" * 81, card=False, options=26)
@example(title="", text="", label="a", card=False, options=0)
async def test_limits(title, text, label, card, options):
    screen = Screen(
        title=title,
        text=text,
        card=Card(title=label, picture=None, specs=[(label, label)] * 8) if card else None,
        buttons=[[Button(label=label, action=Action.STORY)] * 5] * 2,
        menu=Menu(prompt="Pick", action=Action.CHOOSE, options={str(n): label for n in range(options)}),
        countdown=("Time is up", 1e9),
    )
    message = payload(screen, "k" * 25)
    assert (message["content"] or "").strip() or message["embeds"]
    assert len(message["content"] or "") <= 2000 and "@everyone" not in (message["content"] or "")
    for embed in message["embeds"]:
        assert len(embed) <= 6000 and len(embed.title or "") <= 256 and len(embed.description) <= 4096
        assert all(len(field.value) <= 1024 and len(field.name) <= 256 for field in embed.fields)
    if len(text) > 4096:
        assert message["files"][0].fp.read().decode() == text
    rows = message["view"].to_components()
    parts = [part for row in rows for part in row["components"]]
    assert len(rows) <= 5 and len({part["custom_id"] for part in parts}) == len(parts)
    assert all(len(p.get("label", "")) <= 80 and len(p.get("options", [])) <= 25 for p in parts)
