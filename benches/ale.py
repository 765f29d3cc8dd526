"""Prints the seconds that ale-py takes to step one frame of Breakout."""

import time

from ale_py import ALEInterface, roms

FRAMES = 5000

ale = ALEInterface()
ale.loadROM(roms.get_rom_path("breakout"))
actions = ale.getMinimalActionSet()
begun = time.perf_counter()
for frame in range(FRAMES):
    ale.act(actions[frame // 10 % len(actions)])
    if ale.game_over():
        ale.reset_game()
print((time.perf_counter() - begun) / FRAMES)
