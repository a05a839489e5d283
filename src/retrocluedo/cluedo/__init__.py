"""The rules of Cluedo and the detectives who play it. No drawing, no I/O."""
