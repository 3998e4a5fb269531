/**
 * The commands that end by themselves, each as a list of steps. In: the blog's folder and the
 * command line. Out: a report on the console. They touch files through the steps alone.
 */
package io.labpress.generator.command;
