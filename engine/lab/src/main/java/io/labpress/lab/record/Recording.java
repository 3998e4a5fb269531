package io.labpress.lab.record;

import java.io.Serializable;

/** What an experiment recorded under one name. Its kind decides how a page shows it. */
public sealed interface Recording extends Serializable
    permits Value, Output, Claim, Table, Chart, Steps {}
