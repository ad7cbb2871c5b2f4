"""Dice, boxes, switches and cards: frozen values and pure functions."""
