package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a LAMMPS data file of atom_style sphere: a title, lines of numbers with keywords, then named sections. */
final class LammpsDataReader {
    private static final ColumnHeader SPHERE = ColumnHeader.of("id type diameter density x y z");
    private static final ColumnHeader SPHERE_WITH_IMAGES = ColumnHeader.of("id type diameter density x y z ix iy iz");
    private static final ColumnHeader VELOCITY = ColumnHeader.of("id vx vy vz wx wy wz");
    private static final int UNSTATED = -1;

    private final LineReader lines;
    private final DecimalParser decimals;
    private final double[] spans = {Double.NaN, Double.NaN, Double.NaN, Double.NaN};
    private final List<String> unread = new ArrayList<>();
    private int count = UNSTATED;
    private int boxLine;
    private int unlabelledLine = UNSTATED;
    private @Nullable ParticleRows atoms;
    private @Nullable ParticleRows velocities;

    private LammpsDataReader(LineReader lines, DecimalParser decimals) {
        this.lines = lines;
        this.decimals = decimals;
    }

    static ParticleFrame read(LineReader lines, DecimalParser decimals) throws IOException {
        return new LammpsDataReader(lines, decimals).frame();
    }

    private ParticleFrame frame() throws IOException {
        for (String text = lines.nextFilled(); text != null; text = lines.nextFilled()) {
            List<String> words = LineReader.words(text.replace("#", " # "));
            if (words.isEmpty()) continue;
            if (Character.isLetter(text.charAt(0))) section(String.join(" ", words), text);
            else if (atoms == null && unread.isEmpty()) keyword(words, text);
        }
        ParticleRows rows = atoms;
        if (rows == null) throw lines.error("the file ends with no section named Atoms; it may have been cut short");
        if (Arrays.stream(spans).anyMatch(Double::isNaN)) {
            throw new BadFileException(
                    BadFileException.WHOLE_FILE, "there is no box; add lines such as 0 10 xlo xhi and 0 10 ylo yhi");
        }
        if (unlabelledLine != UNSTATED && unread.contains("Masses")) {
            throw new BadFileException(
                    unlabelledLine,
                    "spheres have no section Masses, so these atoms may be of another style;"
                            + " if they are spheres, write Atoms # sphere");
        }
        rows.sortById();
        if (velocities != null) join(rows, velocities);
        weighAsSpheres(rows);
        ParticleFrame frame = new ParticleFrame(rows);
        frame.setBounds(spans, EdgeNames.allRound(Edge.PERIODIC), boxLine);
        frame.notes.add(FileNote.assumed("bounds", "took the edges to be periodic, as LAMMPS does unless told"));
        frame.notes.add(FileNote.assumed("mass", "took each mass to be the density times the volume of a sphere"));
        if (!unread.isEmpty()) frame.notes.add(FileNote.of("left out " + Quotes.brief(String.join(", ", unread))));
        return frame;
    }

    private void keyword(List<String> words, String text) {
        String last = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        if (words.size() == 2 && last.equals("atoms")) count = lines.count(words.get(0));
        if (last.equals("xhi") || last.equals("yhi")) {
            double[] span = ParticleFrame.numbers(text, 2, "the start of a line of the box", lines, decimals);
            System.arraycopy(span, 0, spans, last.equals("xhi") ? 0 : 2, 2);
            boxLine = lines.number();
        }
        if (last.equals("yz") && ParticleFrame.numbers(text, 1, "the tilt", lines, decimals)[0] != 0)
            throw ParticleFrame.tilted(lines);
    }

    private void section(String name, String text) throws IOException {
        // Whatever comes before the count is the title.
        if (count == UNSTATED) return;
        if (name.equalsIgnoreCase("Atoms")) {
            String style = text.substring(text.indexOf('#') + 1).strip();
            if (!text.contains("#")) unlabelledLine = lines.number();
            else if (!style.toLowerCase(Locale.ROOT).startsWith("sphere")) throw otherStyle(Quotes.quote(style));
            atoms = rows(atomColumns());
        } else if (name.equalsIgnoreCase("Velocities")) {
            velocities = rows(VELOCITY);
        } else if (unread.size() < 20) {
            unread.add(name);
        }
    }

    private ColumnHeader atomColumns() throws IOException {
        if (count == 0) return SPHERE;
        int width = LineReader.words(lines.require("the atoms")).size();
        lines.putBack();
        if (width == SPHERE.width()) return SPHERE;
        if (width == SPHERE_WITH_IMAGES.width()) return SPHERE_WITH_IMAGES;
        throw otherStyle("one with " + width + " columns");
    }

    private BadFileException otherStyle(String found) {
        return lines.error("the atom style must be sphere (id type diameter density x y z), but is " + found
                + "; write a dump of these atoms instead");
    }

    private ParticleRows rows(ColumnHeader header) throws IOException {
        ParticleRows rows = RowParser.readCounted(lines, count, header, decimals, true);
        String next = lines.nextFilled();
        lines.putBack();
        if (next == null || Character.isLetter(next.charAt(0))) return rows;
        throw lines.error("the file says that it has " + FileNote.count(count, "atom")
                + ", but this section has more rows; mend the count");
    }

    private static void join(ParticleRows atoms, ParticleRows velocities) {
        velocities.sortById();
        for (int row = 0; row < velocities.count(); row++) {
            if (velocities.get(Quantity.ID, row) != atoms.get(Quantity.ID, row)) {
                throw new BadFileException(
                        velocities.line(row), "the ids under Velocities must be those under Atoms; mend them");
            }
        }
        for (Quantity field : List.of(Quantity.VX, Quantity.VY, Quantity.VZ, Quantity.SPIN)) {
            atoms.setAll(field, row -> velocities.get(field, row));
        }
    }

    /** LAMMPS does so in two dimensions too. */
    private static void weighAsSpheres(ParticleRows rows) {
        rows.setAll(Quantity.MASS, row -> {
            double radius = rows.get(Quantity.DIAMETER, row) / 2;
            return 4 * Math.PI / 3 * radius * radius * radius * rows.get(Quantity.DENSITY, row);
        });
        rows.drop(Quantity.DENSITY);
    }
}
