package io.labpress.lab.internal.session;

import io.labpress.lab.LabException;
import java.util.Set;
import java.util.regex.Pattern;

/** The rule for everything that a reference or a label must be able to spell. */
public final class Names {
  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,99}");

  private Names() {}

  public static String check(String name, String role) {
    if (!VALID.matcher(name).matches()) {
      throw LabException.rejection(
          ("\"%s\" cannot name %s. Use up to 100 ASCII letters, digits, - and _, without dots or"
                  + " blanks, as in \"retry-count\".")
              .formatted(name, role));
    }
    return name;
  }

  public static void addNew(Set<String> taken, String name, String role) {
    if (!taken.add(check(name, role))) {
      throw LabException.rejection("\"" + name + "\" is used twice as the name of " + role + ".");
    }
  }
}
