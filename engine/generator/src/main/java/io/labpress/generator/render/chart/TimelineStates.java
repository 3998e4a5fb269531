package io.labpress.generator.render.chart;

import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.TimelineView;
import io.labpress.generator.shared.text.ConsoleText;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.TimelineChart.Known;
import io.labpress.lab.record.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the states of a timeline chart their words and colours. */
final class TimelineStates {
  /** The colours that do not mean trouble come first. */
  private static final List<Integer> COLOURS = List.of(3, 5, 8, 7, 1, 4, 2, 6);

  private TimelineStates() {}

  /** Colours go by the recorded keys, so they agree between languages and between like charts. */
  static Map<Value, TimelineView.State> of(TimelineBlock block, Words words) {
    List<Value> states =
        TimelineBlock.statesOf(block.chart())
            .sorted(Comparator.comparing(ConsoleText::value))
            .toList();
    Map<Value, TimelineView.State> views = new LinkedHashMap<>();
    for (Value state : states) {
      if (TimelineBlock.known(state).isEmpty()) {
        int colour = COLOURS.get(views.size() % COLOURS.size());
        views.put(state, new TimelineView.State(block.nameOf(state), colour, false));
      }
    }
    for (Known known : Known.values()) {
      if (states.contains(known.word())) {
        views.put(known.word(), viewOf(known, words));
      }
    }
    return views;
  }

  private static TimelineView.State viewOf(Known state, Words words) {
    return switch (state) {
      case DONE -> new TimelineView.State(Inline.of(words.get("callDone")), 1, false);
      case SLOW -> new TimelineView.State(Inline.of(words.get("callSlow")), 1, true);
      case FAILED -> new TimelineView.State(Inline.of(words.get("callFailed")), 2, false);
      case UNKNOWN -> new TimelineView.State(Inline.of(words.get("callUnknown")), 2, true);
      case ELECTING -> new TimelineView.State(Inline.of(words.get("electing")), 4, false);
      case FROZEN -> new TimelineView.State(Inline.of(words.get("frozen")), 6, true);
      case DOWN -> new TimelineView.State(Inline.of(words.get("down")), 6, false);
    };
  }
}
