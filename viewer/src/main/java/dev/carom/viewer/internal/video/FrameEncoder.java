package dev.carom.viewer.internal.video;

import java.io.IOException;
import java.nio.file.Path;

/** Writes frames of one size to a file, in one format. */
public interface FrameEncoder {
    /** Makes encoders. */
    interface Format {
        FrameEncoder start(Path file, int width, int height, double framesPerSecond) throws IOException;
    }

    /** The pixels are 0xRRGGBB, row by row, and are the caller's again afterwards. */
    void add(int[] pixels) throws IOException;

    /** Completes the file. */
    void finish() throws IOException;

    /** Frees its resources, whether it has finished or not. */
    default void release() throws IOException {}
}
