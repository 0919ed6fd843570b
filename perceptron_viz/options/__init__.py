"""Typed, frozen models of everything that a user can ask for."""
