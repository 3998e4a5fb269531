package io.labpress.zookeeper.status;

/**
 * The answer to {@code srvr}. The counts include the connection that asked.
 *
 * @param version the release, such as 3.9.6, without its commit
 * @param received packets received since the start or the last {@code srst}
 * @param zxid the last transaction applied
 */
public record Srvr(
    String version,
    Mode mode,
    long received,
    long sent,
    long connections,
    long outstanding,
    long zxid,
    long nodeCount) {
  /** Reads the answer of a server that is serving. */
  public static Srvr parse(String answer) {
    AnswerFields fields = new AnswerFields(answer.lines(), ": ");
    return new Srvr(
        fields.text("Zookeeper version").replaceFirst("-[0-9a-f]*, built on .*", ""),
        Mode.parse(fields.text("Mode")),
        fields.whole("Received"),
        fields.whole("Sent"),
        fields.whole("Connections"),
        fields.whole("Outstanding"),
        fields.hex("Zxid"),
        fields.whole("Node count"));
  }
}
