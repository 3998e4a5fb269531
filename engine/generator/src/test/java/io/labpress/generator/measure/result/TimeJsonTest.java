package io.labpress.generator.measure.result;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.labpress.lab.record.FaultKind;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.Steps;
import io.labpress.lab.record.TimelineChart;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeJsonTest {
  @Test
  void aStepWithoutATimeIsStoredWithoutOne() {
    var step = new Steps.Step("ask", null, "c", null, "", List.of(), List.of());
    JsonNode stored = RecordJson.write(step);
    assertThat(stored.has("atNanos")).isFalse();
    assertThat(RecordJson.read(stored, Steps.Step.class)).isEqualTo(step);
  }

  @Test
  void aTimelineChartSurvivesStoring() {
    var span = new TimelineChart.Span(new Value.Word("holds"), 0, 5);
    var point = new TimelineChart.Point(3, new BigDecimal("1.5"), Unit.PER_SECOND);
    var chart =
        new TimelineChart(
            9,
            List.of(
                new TimelineChart.Lane(new Value.Text("a"), List.of(span), List.of()),
                new TimelineChart.Lane(new Value.Word("rate"), List.of(), List.of(point))),
            List.of(new TimelineChart.Mark(FaultKind.CUT, "a → b", 4)));
    assertThat(RecordJson.read(RecordJson.write(chart), Recording.class)).isEqualTo(chart);
  }
}
