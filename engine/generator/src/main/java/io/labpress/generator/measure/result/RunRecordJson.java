package io.labpress.generator.measure.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Tool;

/** The stored form of what a run recorded, as fields of its result. */
final class RunRecordJson {
  private RunRecordJson() {}

  static void write(RunRecord record, ObjectNode json) {
    ObjectNode recordings = json.putObject("recordings");
    record.recordings().forEach((name, each) -> recordings.set(name, RecordingJson.write(each)));
    json.set("output", Json.lines(record.output()));
    json.set("tools", Json.array(record.tools(), RunRecordJson::writeTool));
    json.set("inputs", Json.array(record.inputs(), RunRecordJson::writeInput));
  }

  static RunRecord read(Field json) {
    return new RunRecord(
        json.get("output").lines(),
        json.get("recordings").map(RecordingJson::read),
        json.get("tools").list(RunRecordJson::readTool),
        json.get("inputs").list(RunRecordJson::readInput));
  }

  private static JsonNode writeTool(Tool tool) {
    return Json.object()
        .put("role", Json.word(tool.role()))
        .put("name", tool.name())
        .put("version", tool.version())
        .set("settings", Json.array(tool.settings(), RunRecordJson::writeSetting));
  }

  private static Tool readTool(Field json) {
    return new Tool(
        json.get("role").word(Tool.Role.class),
        json.get("name").text(),
        json.get("version").text(),
        json.get("settings").list(RunRecordJson::readSetting));
  }

  private static JsonNode writeSetting(Tool.Setting setting) {
    return Json.object().put("name", setting.name()).put("value", setting.value());
  }

  private static Tool.Setting readSetting(Field json) {
    return new Tool.Setting(json.get("name").text(), json.get("value").text());
  }

  private static JsonNode writeInput(Input input) {
    if (input instanceof Input.DataFile file) {
      return Json.object().put("dataFile", file.name()).put("sha256", file.sha256());
    }
    var program = (Input.Program) input;
    ObjectNode json = Json.object();
    json.set("versionCommand", Json.array(program.versionCommand(), TextNode::valueOf));
    return json.put("version", program.version());
  }

  private static Input readInput(Field json) {
    return json.has("dataFile")
        ? new Input.DataFile(json.get("dataFile").text(), json.get("sha256").text())
        : new Input.Program(
            json.get("versionCommand").list(Field::text), json.get("version").text());
  }
}
