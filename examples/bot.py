"""A bot for any game, over JSON lines. It mostly does as the usual bot would, and now and then experiments."""
import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    dice = random.Random(request["random"])  # so that a seed repeats the game
    answer = dice.choice(request["answers"]) if dice.random() < 0.1 else request["usual"]
    print(json.dumps({"answer": answer}), flush=True)
