"""Draws grids, trains the network on their cells, and writes `src/photo/weights.bin`."""

import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy

import camera
import network
import patches
from chance import Chance, Image
from glyphs import Glyphs
from paper import Paper
from screen import Screen

SEED = 9
GRIDS = 14_000
STEPS = 34_000
BATCH = 128
# Of each batch, this many are turned by one quarter, as many by two, and as many by three.
TURNED = 4

WEIGHTS = Path(__file__).parent.parent / "src" / "photo" / "weights.bin"


def draw_grid(glyphs: Glyphs, chance: Chance) -> tuple[Image, Image]:
    """A straightened grid, and the labels of its cells."""
    kind = chance.random()
    scene = Paper(glyphs, chance) if kind < 0.72 else Screen(glyphs, chance)
    canvas = scene.draw()
    if kind > 0.8:
        return camera.screenshot(canvas.pixels, chance), canvas.labels
    pixels = canvas.pixels
    if isinstance(scene, Screen):
        pixels = camera.behind_glass(pixels, chance)
    return camera.photograph(pixels, scene.smallest_digit, chance), canvas.labels


def draw_cells(chance: Chance) -> tuple[Image, Image]:
    glyphs = Glyphs(chance)
    cells, labels = [], []
    for _ in range(GRIDS):
        straight, grid_labels = draw_grid(glyphs, chance)
        grid_cells = patches.cut(straight)
        # A cell with nothing at all in it has little to teach.
        is_bare = (grid_labels == 0) & (grid_cells[:, 7:25, 7:25].max(axis=(1, 2)) < 20)
        kept = ~is_bare | (chance.arrays.random(81) < 0.3)
        cells.append(grid_cells[kept])
        labels.append(grid_labels[kept])
    return np.concatenate(cells), np.concatenate(labels)


def batch_loss(model: nn.Sequential, cells: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    turns = torch.zeros(BATCH, dtype=torch.long)
    for turn in range(1, network.TURNS):
        part = slice((turn - 1) * TURNED, turn * TURNED)
        cells[part] = torch.rot90(cells[part], turn, (1, 2))
        turns[part] = turn
    gain = (0.85 + 0.3 * torch.rand(BATCH, 1, 1, 1)) / patches.UNIT
    outputs = model((cells[:, None] * gain).contiguous(memory_format=torch.channels_last))
    classes, votes = outputs.split([network.CLASSES, network.TURNS], dim=1)

    upright = slice(3 * TURNED, BATCH)
    reading = cross_entropy(classes[upright], labels[upright], label_smoothing=0.002)
    # As many upright cells as of each turn, so that no turn is favoured. A blank has no way up.
    voters = slice(0, network.TURNS * TURNED)
    turning = cross_entropy(votes[voters], turns[voters], reduction="none") * (labels[voters] > 0)
    return reading + 0.15 * turning.mean()


def train(cells: torch.Tensor, labels: torch.Tensor) -> nn.Sequential:
    model = network.build()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, STEPS, pct_start=0.08)
    total = 0.0
    for step in range(1, STEPS + 1):
        chosen = torch.randint(len(cells), (BATCH,))
        loss = batch_loss(model, cells[chosen], labels[chosen])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 1000 == 0:
            report(f"Step {step} of {STEPS}: loss {total / 1000:.4f}")
            total = 0
    return model


def report(message: str) -> None:
    print(f"{time.process_time():5.0f} s  {message}", flush=True)


def main() -> None:
    # Threads would add up in an order of their own, and so give other weights.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    cells, labels = draw_cells(Chance(SEED))
    report(f"Drew {len(cells)} cells")
    model = train(torch.from_numpy(cells), torch.from_numpy(labels))
    WEIGHTS.write_bytes(network.serialise(model))
    report(f"Wrote {WEIGHTS}")


if __name__ == "__main__":
    main()
