"""A small release in the authors' format, with invented players."""

import json

STORY = (
    "You write reports on the train every morning and edit holiday videos at the weekend, "
    "so you want something that lasts all day and slips into a small bag."
)
OTHER_STORY = "You play games at a desk."
QUIZ = {"Warm up": [True, False, True], "Parts, ports & more": [False, True, True]}
KEYS = {f"q_{name.replace(' ', '_')}_{at}": truth for name, truths in QUIZ.items() for at, truth in enumerate(truths)}
ANSWERS = {2: "Definitely True", 1: "Probably True", 0: "I don't know", -1: "Probably False", -2: "Definitely False"}
CONFIRMATION = "Great! Before we finalize, why this one?"


def human(text):
    return {"role": "human", "content": text}


def ai(text):
    return {"role": "ai", "content": text}


def system(text):
    return {"role": "system", "content": text}


def recommended(title, item_id):
    selected = f"Selected item for recommendation: {title} (ID: {item_id})"
    return [system("Recommend  \nEnough is known."), system(selected), ai(f"Try the {title}.")]


def ticked(title):
    return ai(f"Great! You've selected **{title}**. Are you sure?")


def answers_scoring(score):
    answers = {}
    for key, truth in KEYS.items():
        points = max(-2, min(2, score))
        answers[key], score = ANSWERS[points if truth else -points], score - points
    return answers


def dialogue(messages, **changes):
    return {
        "domain": "laptop",
        "target": {"id": "T1", "title": "Slate 14"},
        "task_version": "short",
        "completed": True,
        "self_assessment": {"movie": "Expert", "laptop": "Novice", "digital_camera": "Intermediate"},
        "pre_task_answers": answers_scoring(3),
        "post_task_answers": {"q1": 4, "q2": "Fine."},
        "recommendations": [],
        "messages": messages,
    } | changes


def write_quiz(folder, domain):
    (folder / "questionnaires/answers").mkdir(parents=True, exist_ok=True)
    asked = ["\n".join([section, *(f"{section} claim {n}." for n in range(3))]) for section in QUIZ]
    told = ["\n".join([s, *("Yes — it is." if t else "No — it isn't." for t in truths)]) for s, truths in QUIZ.items()]
    (folder / f"questionnaires/{domain}_questions.txt").write_text("\n\n".join(asked), encoding="utf-8")
    (folder / f"questionnaires/answers/{domain}_answers.txt").write_text("\n\n".join(told), encoding="utf-8")


def write_tasks(folder, domain, stories):
    """`stories` is by target and length."""
    tasks = [
        {"domain": domain.replace("_", " ").title(), "story": story, "task_version": length, "target": {"asin": target}}
        for (target, length), story in stories.items()
    ]
    (folder / "tasks").mkdir(parents=True, exist_ok=True)
    (folder / f"tasks/{domain}.json").write_text(json.dumps(tasks), encoding="utf-8")


def write_release(folder, dialogues):
    """`dialogues` is by file name, without the suffix."""
    (folder / "dialogues").mkdir(parents=True, exist_ok=True)
    for domain in ("laptop", "digital_camera"):
        write_tasks(folder, domain, {("T1", "short"): STORY, ("T2", "short"): OTHER_STORY})
        write_quiz(folder, domain)
    for name, content in dialogues.items():
        (folder / f"dialogues/{name}.json").write_text(json.dumps(content, indent=1), encoding="utf-8")
    return folder
