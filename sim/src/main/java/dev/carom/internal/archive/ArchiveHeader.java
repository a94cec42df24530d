package dev.carom.internal.archive;

import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * The first bytes of an archive, which no version may lay out otherwise: a signature, the version, the length of the
 * whole, and a checksum of those. With its own checksum, a damaged version is not taken for a newer one.
 */
public final class ArchiveHeader {
    /** It goes up only if something that is stored already changes its meaning. A new column does not need it. */
    static final int VERSION = 1;

    static final int BYTES = 24;

    /** The first byte is not text, and the last two show a copy that has changed line ends. */
    private static final byte[] SIGNATURE = {(byte) 0x89, 'C', 'A', 'R', 'O', 'M', '\r', '\n'};

    private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

    private ArchiveHeader() {}

    /** Whether a file that starts so is meant as an archive, even if it has been damaged there or cut short. */
    public static boolean resembles(byte[] start) {
        int compared = Math.min(start.length, SIGNATURE.length);
        int same = 0;
        boolean binary = false;
        for (int i = 0; i < compared; i++) {
            if (start[i] == SIGNATURE[i]) same++;
            binary |= start[i] < 0;
        }
        if (compared < SIGNATURE.length) return same > 0 && same == compared;
        // Text may start with " CAROM" too, but has no zeros where the version's high bytes are.
        boolean versioned = start.length >= BYTES / 2 && start[BYTES / 2 - 1] == 0;
        return same >= SIGNATURE.length - 2 && (binary || versioned);
    }

    static void write(OutputStream out, long length) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(SIGNATURE).putInt(VERSION).putLong(length);
        out.write(header.putInt(checksum(header.array())).array());
    }

    /** Returns the length of the whole. */
    static long read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(BYTES);
        if (bytes.length > 0 && !resembles(bytes))
            throw new ArchiveException("this is not a checkpoint: it starts otherwise");
        if (bytes.length < BYTES) throw ArchiveException.cutShort(NumberText.count(bytes.length));
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (header.getInt(CHECKED_BYTES) != checksum(bytes))
            throw ArchiveException.damaged("its header fails its checksum");
        int version = header.position(SIGNATURE.length).getInt();
        if (version < 1) throw ArchiveException.damaged("there is no format " + version);
        if (version <= VERSION) return header.getLong();
        throw new ArchiveException("this checkpoint has format " + version + ", from a newer version of Carom, and"
                + " this version reads up to " + VERSION + "; open it with the newer one");
    }

    private static int checksum(byte[] header) {
        CRC32 crc = new CRC32();
        crc.update(header, 0, CHECKED_BYTES);
        return (int) crc.getValue();
    }
}
