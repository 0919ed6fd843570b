"""Writing a script, and reading what became of it."""

from perceptron_viz.scripts.markdown import plain_text

BIRDS = "mass,span,kind,ringed\n1,2,gull,no\n2,1,gull,yes\n4,5,tern,no\n5,3,tern,yes\n"


def block(words):
    return f"```scene\n{words}\n```\n\n"


def prose(script):
    return [plain_text(token) for token in script.tokens if token.type == "inline"]


def maths(script):
    tokens = (part for token in script.tokens for part in (token, *(token.children or ())))
    return [token.content.strip() for token in tokens if token.type.startswith("math_")]
