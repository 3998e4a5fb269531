extensions = ["myst_nb"]
exclude_patterns = ["out", "jupyter_execute"]
