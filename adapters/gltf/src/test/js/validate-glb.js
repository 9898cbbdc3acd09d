// Runs the Khronos validator on the GLB of each model that `objscan info --json` could load.
// Usage: node validate-glb.js MODEL_FOLDER GLB_FOLDER INFO_JSONL
import fs from 'node:fs';
import path from 'node:path';
import validator from 'gltf-validator';

const [modelFolder, glbFolder, infoFile] = process.argv.slice(2);
const ERROR = 0;
const WARNING = 1;

async function faultsOf(model, warnings) {
  const name = path.relative(modelFolder, model.file).replace(/\.obj(\.gz)?$/i, '.glb');
  const file = path.join(glbFolder, name);
  if (!fs.existsSync(file)) {
    return ['no GLB was written'];
  }
  const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), { maxIssues: 0 });
  const faults = [];
  for (const issue of report.issues.messages) {
    if (issue.severity === ERROR) {
      faults.push(`${issue.code} at ${issue.pointer}: ${issue.message}`);
    } else if (issue.severity === WARNING) {
      warnings[issue.code] = (warnings[issue.code] ?? 0) + 1;
    }
  }
  const allFinite = !model.warnings.some((warning) => warning.code === 'non-finite-number');
  if (allFinite && report.info?.totalTriangleCount !== model.triangles) {
    faults.push(`${report.info?.totalTriangleCount} triangles in place of ${model.triangles}`);
  }
  return faults;
}

const all = fs.readFileSync(infoFile, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const models = all.filter((model) => !model.error);
const warnings = {};
let failed = 0;
for (const model of models) {
  const faults = await faultsOf(model, warnings);
  faults.slice(0, 5).forEach((fault) => console.error(`${model.file}: ${fault}`));
  failed += faults.length > 0 ? 1 : 0;
}
console.log(`glTF: ${models.length} of ${all.length} files load; ${failed} failed;`,
  `validator warnings: ${JSON.stringify(warnings)}`);
process.exitCode = failed > 0 || models.length === 0 ? 1 : 0;
