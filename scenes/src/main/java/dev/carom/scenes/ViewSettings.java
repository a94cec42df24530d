package dev.carom.scenes;

import dev.carom.BallSpec;
import java.util.Objects;
import java.util.Optional;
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
    /** 1280 by 720 pixels, black, coloured by speed, in real time, with no caption and no ball for a click. */
    public static final ViewSettings DEFAULT = new ViewSettings(1280, 720, 0x000000, ColorBy.SPEED, 1, null, null);

    /** Beyond this a frame's pixels take gigabytes, and no display is as large. */
    static final int LONGEST_SIDE = 16_384;

    private final int width;
    private final int height;
    private final int background;
    private final ColorBy colorBy;
    private final double speed;
    private final @Nullable String caption;
    private final @Nullable BallSpec click;

    private ViewSettings(
            int width,
            int height,
            int background,
            ColorBy colorBy,
            double speed,
            @Nullable String caption,
            @Nullable BallSpec click) {
        this.width = width;
        this.height = height;
        this.background = background;
        this.colorBy = colorBy;
        this.speed = speed;
        this.caption = caption;
        this.click = click;
    }

    /** Of the window, in pixels. */
    public int width() {
        return width;
    }

    /** Of the window, in pixels. */
    public int height() {
        return height;
    }

    /** As 0xRRGGBB. */
    public int background() {
        return background;
    }

    /** What decides each ball's colour. */
    public ColorBy colorBy() {
        return colorBy;
    }

    /** Simulated time for each second on the clock. */
    public double speed() {
        return speed;
    }

    /** A line of text to show over the world. */
    public Optional<String> caption() {
        return Optional.ofNullable(caption);
    }

    /** The ball that a click adds, once it has been moved to the pointer. */
    public Optional<BallSpec> click() {
        return Optional.ofNullable(click);
    }

    /** With a window of that many pixels. */
    public ViewSettings withSize(int pixelsAcross, int pixelsDown) {
        if (Math.min(pixelsAcross, pixelsDown) < 1 || Math.max(pixelsAcross, pixelsDown) > LONGEST_SIDE) {
            throw new IllegalArgumentException("size must be from 1 to " + LONGEST_SIDE + " pixels each way, but is "
                    + pixelsAcross + " by " + pixelsDown);
        }
        return new ViewSettings(pixelsAcross, pixelsDown, background, colorBy, speed, caption, click);
    }

    /** With that background, as 0xRRGGBB. */
    public ViewSettings withBackground(int rgb) {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException(
                    "background must be a colour as 0xRRGGBB, but is 0x" + Integer.toHexString(rgb));
        }
        return new ViewSettings(width, height, rgb, colorBy, speed, caption, click);
    }

    /** With balls coloured in that way. */
    public ViewSettings withColorBy(ColorBy coloring) {
        Objects.requireNonNull(coloring, "colorBy");
        return new ViewSettings(width, height, background, coloring, speed, caption, click);
    }

    /** With that much simulated time for each second on the clock. */
    public ViewSettings withSpeed(double timePerSecond) {
        if (!(timePerSecond > 0 && Double.isFinite(timePerSecond))) {
            throw new IllegalArgumentException("speed must be a finite number above 0, but is " + timePerSecond);
        }
        return new ViewSettings(width, height, background, colorBy, timePerSecond, caption, click);
    }

    /** With that text as its caption, on one line; with none if the text is blank. */
    public ViewSettings withCaption(String text) {
        String line = Words.oneLine(text);
        return new ViewSettings(width, height, background, colorBy, speed, line.isEmpty() ? null : line, click);
    }

    /** With a click adding a ball like that one, wherever it says that it is. */
    public ViewSettings withClick(BallSpec ball) {
        Objects.requireNonNull(ball, "click");
        return new ViewSettings(width, height, background, colorBy, speed, caption, ball);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViewSettings that
                && width == that.width
                && height == that.height
                && background == that.background
                && colorBy == that.colorBy
                && Double.compare(speed, that.speed) == 0
                && Objects.equals(caption, that.caption)
                && Objects.equals(click, that.click);
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, background, colorBy, speed, caption, click);
    }

    @Override
    public String toString() {
        return width + " by " + height + " on " + Colors.text(background) + ", coloured by " + colorBy + ", at speed "
                + speed + (caption == null ? "" : ", captioned " + Words.quote(caption));
    }
}
