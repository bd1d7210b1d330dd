/** What the command line gives the page besides its Launch. */
import {
  concat,
  defer,
  EMPTY,
  filter,
  firstValueFrom,
  type BehaviorSubject,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import type { Launch } from "../../model/launch.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { orErrorNotice } from "./notices.js";
import { relaunches } from "./relaunches.js";

const fetchBlob = async (path: string): Promise<Blob> => (await fetch(path)).blob();

const servedRecording = async (catalogue: Catalogue, name: string, tick: number): Promise<Msg> => {
  const [{ readRecordingBlob }, blob] = await Promise.all([
    import("./opening.js"),
    fetchBlob("recording"),
  ]);
  return orErrorNotice(await readRecordingBlob(catalogue, blob, name, tick));
};

/** It waits until the recording that it goes over is on show. */
const servedGhost = async (
  catalogue: Catalogue,
  name: string,
  models: Observable<Model>,
): Promise<Msg> => {
  const [{ readGhost }, blob] = await Promise.all([import("./ghosts.js"), fetchBlob("ghost")]);
  const read = await readGhost(catalogue, blob, name);
  await firstValueFrom(
    models.pipe(
      filter(({ backlog, dialog }) => backlog.length === 0 && dialog?.type !== "loading"),
    ),
  );
  return read;
};

export const servedMessages = (
  builtIn: Catalogue,
  launch: Launch,
  models: BehaviorSubject<Model>,
): Observable<Msg> => {
  const { recording, ghost, watching } = launch;
  const { catalogue } = models.value.setup;
  return concat(
    recording ? defer(() => servedRecording(catalogue, recording.name, recording.tick)) : EMPTY,
    ghost ? defer(() => servedGhost(catalogue, ghost.name, models)) : EMPTY,
    watching ? relaunches(builtIn, launch, models) : EMPTY,
  );
};
