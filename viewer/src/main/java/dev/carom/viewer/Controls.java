package dev.carom.viewer;

import dev.carom.scenes.ColorBy;
import dev.carom.viewer.internal.files.Album;
import dev.carom.viewer.internal.gauges.Interest;
import dev.carom.viewer.internal.hands.Knob;
import dev.carom.viewer.internal.panels.Command;
import dev.carom.viewer.internal.panels.Desk;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What each key, button and slider does, and the switches that they have set. It runs on the drawing thread. */
final class Controls implements Desk {
    static final double ZOOM_A_NOTCH = 1.25;

    /** On the clock: the length of trails in a scene that has none of its own. */
    private static final double TRAIL_SECONDS = 1;

    private static final int LEAST_TRAIL_STEPS = 10;
    private static final int MOST_TRAIL_STEPS = 2000;

    private final Link link;
    private final Requests requests;
    private final Easel easel;
    private final Album album;
    private final Runnable quit;
    private final Set<Command> switches = EnumSet.of(Command.HAND);
    private Show show;
    private Snapshot shown = new Snapshot();
    private ColorBy colorBy;
    private int chosen = Interest.NO_BALL;

    Controls(Show first, Link link, Easel easel, Album album, Runnable quit) {
        this.link = link;
        this.requests = link.requests();
        this.easel = easel;
        this.album = album;
        this.quit = quit;
        show = first;
        colorBy = first.view.colorBy();
        changeScene(first);
    }

    void changeScene(Show next) {
        show = next;
        colorBy = next.view.colorBy();
        set(Command.TRAILS, next.view.trails() > 0);
        letGo();
    }

    /** Takes note of the snapshot that is on the screen. */
    void see(Snapshot snapshot, Notes notes) {
        shown = snapshot;
        if (notes.chosenId == chosen && notes.chosenSlot == Notes.NO_SLOT) letGo();
    }

    Wishes wishes() {
        Interest interest = new Interest(
                isOn(Command.SLIDERS), isOn(Command.ENERGY), isOn(Command.PHASES), isOn(Command.SPEEDS), chosen);
        return new Wishes(
                show, colorBy, trails(), interest, isOn(Command.FOLLOW), isOn(Command.CELLS) ? easel.camera() : null);
    }

    private int trails() {
        if (!isOn(Command.TRAILS)) return 0;
        if (show.view.trails() > 0) return show.view.trails();
        double steps = TRAIL_SECONDS * show.view.speed() / show.dt;
        return (int) Math.max(LEAST_TRAIL_STEPS, Math.min(MOST_TRAIL_STEPS, steps));
    }

    Command tool() {
        return Command.TOOLS.stream().filter(switches::contains).findFirst().orElseThrow();
    }

    /** Shows a ball's numbers and follows it, or stops if it is the chosen one already. */
    void choose(int id) {
        chosen = id == chosen ? Interest.NO_BALL : id;
        set(Command.FOLLOW, chosen != Interest.NO_BALL);
    }

    @Override
    public void letGo() {
        choose(chosen);
    }

    /** Returns whether a ball was being followed. */
    boolean stopFollowing() {
        return switches.remove(Command.FOLLOW);
    }

    /** True once for each screenshot that is asked for. */
    boolean takeScreenshot() {
        return switches.remove(Command.SCREENSHOT);
    }

    @Override
    public boolean isOn(Command command) {
        return switch (command) {
            case PAUSE -> requests.isPaused();
            case PLOTS -> Command.EACH_PLOT.stream().anyMatch(switches::contains);
            default -> switches.contains(command);
        };
    }

    private void set(Command command, boolean on) {
        if (on) switches.add(command);
        else switches.remove(command);
    }

    private void setAll(List<Command> commands, boolean on) {
        commands.forEach(command -> set(command, on));
    }

    @Override
    public void obey(Command command) {
        boolean wasOn = isOn(command);
        switch (command) {
            case PAUSE -> requests.togglePause();
            case STEP -> requests.step(shown.stepNanos);
            case RESET -> requests.reset();
            case BROADPHASE -> requests.switchBroadphase();
            case QUIT -> quit.run();
            case DISMISS -> dismiss();
            case HAND, STIR, ATTRACT, WALL, ERASE -> {
                setAll(Command.TOOLS, false);
                set(command, true);
            }
            case FOLLOW -> set(command, !wasOn && chosen != Interest.NO_BALL);
            case DELETE -> {
                int id = chosen;
                requests.edit(session -> session.touch().delete(id));
            }
            case FIT -> {
                stopFollowing();
                easel.fit(shown);
            }
            case ZOOM_IN -> easel.zoom(ZOOM_A_NOTCH);
            case ZOOM_OUT -> easel.zoom(1 / ZOOM_A_NOTCH);
            case COLOR -> nextColoring();
            case TRAILS, CELLS, SLIDERS, ENERGY, PHASES, SPEEDS -> set(command, !wasOn);
            case PLOTS -> setAll(Command.EACH_PLOT, !wasOn);
            case SCREENSHOT -> set(command, true);
            case CHECKPOINT -> requests.edit(session -> say(album.save("carom", session::writeCheckpoint)));
            case SCENES, HELP -> {
                setAll(List.of(Command.SCENES, Command.HELP), false);
                set(command, !wasOn);
            }
        }
    }

    /** Puts away what lies on top. */
    private void dismiss() {
        if (switches.remove(Command.HELP) || switches.remove(Command.SCENES)) return;
        if (link.activity().mistake() != null) acknowledge();
        else if (chosen != Interest.NO_BALL) letGo();
        else quit.run();
    }

    private void nextColoring() {
        List<ColorBy> all = List.of(ColorBy.values());
        colorBy = all.get((all.indexOf(colorBy) + 1) % all.size());
        String name = colorBy.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        say(colorBy == ColorBy.SCENE ? "the scene's own colours" : "colour by " + name);
    }

    private void say(String words) {
        link.activity().say(words, System.nanoTime());
    }

    @Override
    public void turn(Knob knob, double value) {
        requests.adjust(knob, session -> session.touch().turn(knob, value));
    }

    @Override
    public void open(String scene) {
        switches.remove(Command.SCENES);
        requests.pick(scene);
    }

    @Override
    public void acknowledge() {
        link.activity().forgetMistake();
    }
}
