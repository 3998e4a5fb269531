package io.labpress.generator.content;

import io.labpress.generator.markdown.Phrase;
import io.labpress.generator.problem.Location;

/** One language's words for a recorded key, and where that key was typed. */
public record Label(Phrase words, Location location) {}
