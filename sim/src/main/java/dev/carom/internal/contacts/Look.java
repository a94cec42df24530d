package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.impacts.Encounter;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.TiledFlight;
import java.util.Arrays;

/** Finds and judges all that is close together at the start of a step. It changes no ball. */
final class Look {
    /** With fewer balls, walls and segments are judged on one thread. */
    private static final int WORTH_SHARING = 500;

    /** A little short of what a search finds, so that no pair is in doubt by rounding. */
    private static final double WIDEST_MARGIN = 0.99 * Closeness.WIDEST;

    private static final int CROWDS = 1 << Footing.CROWDED | 1 << Footing.CAUGHT | 1 << Footing.PARTING;

    private final Stage stage;
    private final Balls balls;
    private final TiledFlight tiles;
    private final Workers workers;
    private final Judge judge;
    private final Holds holds;
    private final Finds[] finds;
    private final Closeness narrow = new Closeness();
    private final Workers.Job examineSurfaces = (worker, part) -> examineSurfaces(part);

    final NearPairs near;
    final Verdicts verdicts;
    final SurfaceFinds[] surfaces;
    final Hearing.Summary summary = new Hearing.Summary();

    /** In a crowd, pairs with a gap under this many radii are solved too, to stop it from closing too far. */
    private double margin;

    Look(Stage stage, TiledFlight tiles, Workers workers, Judge judge, Holds holds, Rota rota) {
        this.stage = stage;
        this.tiles = tiles;
        this.workers = workers;
        this.judge = judge;
        this.holds = holds;
        balls = stage.balls;
        finds = new Finds[workers.count()];
        surfaces = new SurfaceFinds[workers.count()];
        Arrays.setAll(finds, worker -> new Finds(judge, stage.space));
        Arrays.setAll(surfaces, worker -> new SurfaceFinds(judge, stage.space));
        near = new NearPairs(stage, tiles, finds, judge.past, rota);
        verdicts = new Verdicts(judge, stage.space, near, holds, rota, Rota.mostParts(workers));
        narrow.share = Resting.CALM_MARGIN;
    }

    /** Says whether anything is in lasting contact, where nothing was before. It is cheap, and keeps nothing. */
    boolean glance() {
        begin(0);
        near.forget();
        for (Finds some : finds) some.reset(0, true);
        narrow.dt = stage.rest.dt;
        if (balls.count() > 0) tiles.propose(narrow, finds);
        examineSurfaces();
        for (Finds some : finds) summary.add(some.hearing.summary);
        return summary.anyLasting;
    }

    /** Says whether anything is in lasting contact. */
    boolean examine() {
        double travel = stage.blocks.whole().maxSpeed * stage.rest.dt;
        begin(travel);
        double cover = near.cover(travel);
        if (cover >= Resting.CALM_MARGIN) examineNear();
        if (cover < Resting.CALM_MARGIN || cover < margin) {
            near.search();
            examineNear();
        }
        return summary.anyLasting;
    }

    private void begin(double travel) {
        judge.pairsRest = stage.encounter == Encounter.BOUNCE;
        judge.closeness.share = Resting.CALM_MARGIN;
        judge.closeness.travel = travel;
    }

    private void examineNear() {
        examineSurfaces();
        holds.clear();
        verdicts.examineAll(summary);
        margin = Math.min(WIDEST_MARGIN, Resting.CALM_MARGIN + summary.violence * stage.rest.dt);
    }

    private void examineSurfaces() {
        if (balls.count() > WORTH_SHARING) workers.run(surfaces.length, examineSurfaces);
        else for (int part = 0; part < surfaces.length; part++) examineSurfaces(part);
        summary.clear();
        for (SurfaceFinds some : surfaces) summary.add(some.hearing.summary);
    }

    private void examineSurfaces(int part) {
        int blocks = stage.blocks.count();
        int parts = surfaces.length;
        surfaces[part].examine(finds[part], stage.blocks, blocks * part / parts, blocks * (part + 1) / parts);
    }

    /** Sets every ball's footing from what {@link #examine} found. */
    void settle() {
        for (SurfaceFinds some : surfaces) {
            for (int i = 0; i < some.contacts.size(); i++) {
                SurfaceContact contact = some.contacts.get(i);
                holds.count(contact);
                if (judge.past.surfaces.read(contact.record, Memory.NORMAL) > 0) holds.markLoaded(contact.slot);
            }
        }
        for (int pair = 0; pair < near.count && summary.anyBorn; pair++) {
            if (judge.past.pairs.read(pair, Memory.NORMAL) == 0 || withinMargin(pair) == 0) continue;
            holds.markLoaded(near.ends[2 * pair]);
            holds.markLoaded(near.ends[2 * pair + 1]);
        }
        holds.settle(stage.shapes.moving.size());
    }

    /** Once the balls have their footing: one if a pair is to be solved, and else zero. It has no branch to guess. */
    int wanted(int pair) {
        int footings =
                1 << balls.footing.values[near.ends[2 * pair]] | 1 << balls.footing.values[near.ends[2 * pair + 1]];
        int inCrowd = (-(footings & CROWDS) >>> 31) & ~(footings >> Footing.FLYING);
        return (verdicts.verdicts[pair] + 1) >> 1 | (inCrowd & withinMargin(pair));
    }

    private int withinMargin(int pair) {
        int at = Verdicts.FIELDS * pair;
        double[] measures = verdicts.measures;
        return 1 - Softness.sign(margin * measures[at + Verdicts.SMALLER_RADIUS] - measures[at + Verdicts.GAP]);
    }
}
