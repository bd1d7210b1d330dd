/** A task's score, tally and ending at the tick on show. */
import type { Gauge, Verdict } from "../../model/presentation.js";
import { namesOf } from "../../model/seats.js";
import type { Model } from "../../model/workbench/model.js";
import { progressAt } from "../../model/workbench/run.js";

export const taskGauges = ({ run, timeline: { cursor } }: Model): readonly Gauge[] | undefined => {
  const progress = progressAt(run, cursor);
  return progress && run.task?.gauges(progress, cursor.world);
};

export const taskVerdict = ({ run, timeline: { cursor } }: Model): Verdict | undefined => {
  const progress = progressAt(run, cursor);
  return progress?.ending
    ? run.task?.verdict(progress, cursor.world, namesOf(run.header.controllers))
    : undefined;
};
