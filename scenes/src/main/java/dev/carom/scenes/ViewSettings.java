package dev.carom.scenes;

import dev.carom.BallSpec;
import dev.carom.internal.util.Rgb;
import dev.carom.scenes.internal.text.CssColors;
import dev.carom.scenes.internal.text.Quotes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a world is shown. Immutable: start from {@link #DEFAULT}, and each {@code with} method gives a changed copy, or
 * refuses what cannot be shown with an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * ViewSettings view = ViewSettings.DEFAULT.withSize(800, 600).withCaption("Click to add a ball");
 * }</pre>
 */
public final class ViewSettings {
    /** 1280 by 720 pixels, black, coloured by speed with a legend, in real time, through a fixed camera. */
    public static final ViewSettings DEFAULT = new ViewSettings(new Values());

    /** In place of a name to {@linkplain #withFollow follow}: the centre of mass of all the balls. */
    public static final String CENTER_OF_MASS = "center_of_mass";

    /** Beyond this a frame's pixels take gigabytes, and no display is as large. */
    private static final int MAX_SIDE = 16_384;

    /** A rectangle of the world, which has some area. */
    public record Rectangle(double minX, double minY, double maxX, double maxY) {
        /** Refuses corners that are not finite, or not in order. */
        public Rectangle {
            if (!(maxX > minX && maxY > minY && Double.isFinite(maxX - minX) && Double.isFinite(maxY - minY))) {
                throw new IllegalArgumentException("a region's max must be finite, above its min and to its right");
            }
        }
    }

    /**
     * The areas that the line between two named balls sweeps in equal times.
     *
     * @param every the simulated time of each area
     */
    public record Sweep(String ball, String around, double every) {
        /** Refuses one name for both balls, and a time that is not above 0. */
        public Sweep {
            if (ball.equals(Objects.requireNonNull(around, "around"))) {
                throw new IllegalArgumentException("a ball cannot sweep around itself; name two different balls");
            }
            positive("every", every);
        }
    }

    /** Changed only on its way into the constructor. */
    private final Values values;

    private ViewSettings(Values values) {
        this.values = values;
    }

    /** Of the window, in pixels. */
    public int width() {
        return values.width;
    }

    /** Of the window, in pixels. */
    public int height() {
        return values.height;
    }

    /** As 0xFFRRGGBB: opaque, as Processing and AWT take it. */
    public int background() {
        return Rgb.opaque(values.background);
    }

    /** What decides each ball's colour. */
    public ColorBy colorBy() {
        return values.colorBy;
    }

    /** Simulated time for each second on the clock. */
    public double speed() {
        return values.speed;
    }

    /** A line of text to show over the world. */
    public Optional<String> caption() {
        return Optional.ofNullable(values.caption);
    }

    /** The ball that a click adds, once it has been moved to the pointer. */
    public Optional<BallSpec> click() {
        return Optional.ofNullable(values.click);
    }

    /** Whether the picture says what its colours mean, where they stand for a number. */
    public boolean legend() {
        return values.legend;
    }

    /** For how many steps back the balls' paths are drawn. */
    public int trails() {
        return values.trails;
    }

    /** How the camera moves by itself. */
    public CameraMode camera() {
        return values.camera;
    }

    /** The name of the ball or group that stays in the middle, or {@link #CENTER_OF_MASS}. */
    public Optional<String> follow() {
        return Optional.ofNullable(values.follow);
    }

    /** What the camera starts on, in place of the bounds or the balls. */
    public Optional<Rectangle> region() {
        return Optional.ofNullable(values.region);
    }

    /** The least radius that a ball is drawn with, in pixels. */
    public double minSize() {
        return values.minSize;
    }

    /** Whether balls shine, and their light adds up, as that of stars does. */
    public boolean glow() {
        return values.glow;
    }

    /** The orbit whose areas are shaded. */
    public Optional<Sweep> sweep() {
        return Optional.ofNullable(values.sweep);
    }

    /** With a window of that many pixels. */
    public ViewSettings withSize(int pixelsAcross, int pixelsDown) {
        if (Math.min(pixelsAcross, pixelsDown) < 1 || Math.max(pixelsAcross, pixelsDown) > MAX_SIDE) {
            throw new IllegalArgumentException("size must be from 1 to " + MAX_SIDE + " pixels each way, but is "
                    + pixelsAcross + " by " + pixelsDown);
        }
        return with(it -> {
            it.width = pixelsAcross;
            it.height = pixelsDown;
        });
    }

    /** With that background, as 0xRRGGBB. Higher bits are ignored. */
    public ViewSettings withBackground(int rgb) {
        return with(it -> it.background = rgb & 0xFFFFFF);
    }

    /** With balls coloured in that way. */
    public ViewSettings withColorBy(ColorBy coloring) {
        Objects.requireNonNull(coloring, "colorBy");
        return with(it -> it.colorBy = coloring);
    }

    /** With that much simulated time for each second on the clock. */
    public ViewSettings withSpeed(double timePerSecond) {
        positive("speed", timePerSecond);
        return with(it -> it.speed = timePerSecond);
    }

    /** With that text as its caption, on one line; with none if the text is blank. */
    public ViewSettings withCaption(String text) {
        String line = Quotes.printable(text).strip();
        return with(it -> it.caption = line.isEmpty() ? null : line);
    }

    /** With a click adding a ball like that one, wherever it says that it is. */
    public ViewSettings withClick(BallSpec ball) {
        Objects.requireNonNull(ball, "click");
        return with(it -> it.click = ball);
    }

    /** With or without a legend. */
    public ViewSettings withLegend(boolean shown) {
        return with(it -> it.legend = shown);
    }

    /** With the balls' paths drawn for that many steps back; with none for 0. */
    public ViewSettings withTrails(int steps) {
        if (steps < 0) throw new IllegalArgumentException("trails must be 0 or more, but is " + steps);
        return with(it -> it.trails = steps);
    }

    /** With a camera that moves in that way. */
    public ViewSettings withCamera(CameraMode mode) {
        Objects.requireNonNull(mode, "camera");
        return with(it -> it.camera = mode);
    }

    /** Keeping the ball or group of that name in the middle, or {@link #CENTER_OF_MASS}; nothing if it is blank. */
    public ViewSettings withFollow(String name) {
        return with(it -> it.follow = name.isBlank() ? null : name);
    }

    /** With the camera starting on that rectangle of the world. */
    public ViewSettings withRegion(double minX, double minY, double maxX, double maxY) {
        return with(it -> it.region = new Rectangle(minX, minY, maxX, maxY));
    }

    /** With no ball drawn at a smaller radius than that many pixels. */
    public ViewSettings withMinSize(double pixels) {
        if (!(pixels >= 0 && pixels <= MAX_SIDE)) {
            throw new IllegalArgumentException("min_size must be from 0 to " + MAX_SIDE + " pixels, but is " + pixels);
        }
        return with(it -> it.minSize = pixels);
    }

    /** With or without glow. */
    public ViewSettings withGlow(boolean shining) {
        return with(it -> it.glow = shining);
    }

    /** Shading the area that one named ball sweeps around another in each span of that much simulated time. */
    public ViewSettings withSweep(String ball, String around, double every) {
        return with(it -> it.sweep = new Sweep(ball, around, every));
    }

    private ViewSettings with(Consumer<Values> change) {
        Values changed = values.clone();
        change.accept(changed);
        return new ViewSettings(changed);
    }

    private static void positive(String name, double number) {
        if (!(number > 0 && Double.isFinite(number))) {
            throw new IllegalArgumentException(name + " must be a finite number above 0, but is " + number);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViewSettings that && values.all().equals(that.values.all());
    }

    @Override
    public int hashCode() {
        return values.all().hashCode();
    }

    @Override
    public String toString() {
        return width() + " by " + height() + " on " + CssColors.text(background()) + ", coloured by " + colorBy()
                + ", at speed " + speed()
                + caption().map(text -> ", captioned " + Quotes.quote(text)).orElse("");
    }

    private static final class Values implements Cloneable {
        private int width = 1280;
        private int height = 720;
        private int background;
        private ColorBy colorBy = ColorBy.SPEED;
        private double speed = 1;
        private boolean legend = true;
        private int trails;
        private CameraMode camera = CameraMode.FIXED;
        private double minSize;
        private boolean glow;
        private @Nullable String caption;
        private @Nullable BallSpec click;
        private @Nullable String follow;
        private @Nullable Rectangle region;
        private @Nullable Sweep sweep;

        @Override
        public Values clone() {
            try {
                return (Values) super.clone();
            } catch (CloneNotSupportedException impossible) {
                throw new AssertionError(impossible);
            }
        }

        List<@Nullable Object> all() {
            return Arrays.asList(
                    width,
                    height,
                    background,
                    colorBy,
                    speed,
                    caption,
                    click,
                    legend,
                    trails,
                    camera,
                    follow,
                    region,
                    minSize,
                    glow,
                    sweep);
        }
    }
}
