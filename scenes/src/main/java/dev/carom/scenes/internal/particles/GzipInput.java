package dev.carom.scenes.internal.particles;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Unpacks every member of a gzip file. Where the data is cut short, it gives what there is and then ends. */
final class GzipInput extends GZIPInputStream {
    private boolean truncated;

    GzipInput(InputStream in) throws IOException {
        super(
                new FilterInputStream(in) {
                    /** Some JDKs look for another member only if this is above 0, which for a pipe it may not be. */
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                1 << 16);
    }

    boolean isTruncated() {
        return truncated;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            return truncated ? -1 : super.read(bytes, offset, length);
        } catch (EOFException e) {
            truncated = true;
            return -1;
        }
    }
}
