package com.example.util;

/** A helper of the blog in a package far from the experiment's. */
public final class Checks {
  private Checks() {}

  public static void main(String[] arguments) {
    assert arguments.length > 0 : "in a helper";
  }
}
