// Prints what Khronos's validator says about each glTF file and its images, one "SEVERITY CODE: ..." a line.
const { readFile } = require("node:fs/promises");
const { pathToFileURL } = require("node:url");
const validator = require("gltf-validator");

const SEVERITIES = ["error", "warning", "info", "hint"];

async function validate(file) {
  const read = async (path) => new Uint8Array(await readFile(path));
  const report = await validator.validateBytes(await read(file), {
    externalResourceFunction: (uri) => read(new URL(uri, pathToFileURL(file))),
  });
  for (const { severity, code, message, pointer } of report.issues.messages) {
    console.log(`${SEVERITIES[severity]} ${code}: ${file}#${pointer} ${message}`);
  }
  console.log(`checked ${report.info.resources.filter(({ image }) => image).length} images of ${file}`);
}

process.argv.slice(2).forEach(validate);
