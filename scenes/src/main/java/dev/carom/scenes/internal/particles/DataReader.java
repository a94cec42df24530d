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
final class DataReader {
    private static final Header SPHERE = Header.of("id type diameter density x y z");
    private static final Header SPHERE_WITH_IMAGES = Header.of("id type diameter density x y z ix iy iz");
    private static final Header VELOCITY = Header.of("id vx vy vz wx wy wz");
    private static final int UNSTATED = -1;

    private final Lines lines;
    private final Decimals decimals;
    private final double[] spans = {Double.NaN, Double.NaN, Double.NaN, Double.NaN};
    private final List<String> unread = new ArrayList<>();
    private int count = UNSTATED;
    private int boxLine;
    private int unlabelledLine = UNSTATED;
    private @Nullable Rows atoms;
    private @Nullable Rows velocities;

    private DataReader(Lines lines, Decimals decimals) {
        this.lines = lines;
        this.decimals = decimals;
    }

    static Frame read(Lines lines, Decimals decimals) throws IOException {
        return new DataReader(lines, decimals).frame();
    }

    private Frame frame() throws IOException {
        for (String text = lines.nextFilled(); text != null; text = lines.nextFilled()) {
            List<String> words = Lines.words(text.replace("#", " # "));
            if (words.isEmpty()) continue;
            if (Character.isLetter(text.charAt(0))) section(String.join(" ", words), text);
            else if (atoms == null && unread.isEmpty()) keyword(words, text);
        }
        Rows rows = atoms;
        if (rows == null) throw lines.error("the file ends with no section named Atoms; it may have been cut short");
        if (Arrays.stream(spans).anyMatch(Double::isNaN)) {
            throw new BadFile(BadFile.WHOLE_FILE, "there is no box; add lines such as 0 10 xlo xhi and 0 10 ylo yhi");
        }
        if (unlabelledLine != UNSTATED && unread.contains("Masses")) {
            throw new BadFile(
                    unlabelledLine,
                    "spheres have no section Masses, so these atoms may be of another style;"
                            + " if they are spheres, write Atoms # sphere");
        }
        rows.sortById();
        if (velocities != null) join(rows, velocities);
        weighAsSpheres(rows);
        Frame frame = new Frame(rows);
        frame.setBounds(spans, Edges.allRound(Edge.PERIODIC), boxLine);
        frame.notes.add(Note.assumed("bounds", "took the edges to be periodic, as LAMMPS does unless told"));
        frame.notes.add(Note.assumed("mass", "took each mass to be the density times the volume of a sphere"));
        if (!unread.isEmpty()) frame.notes.add(Note.of("left out " + Quotes.brief(String.join(", ", unread))));
        return frame;
    }

    private void keyword(List<String> words, String text) {
        String last = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        if (words.size() == 2 && last.equals("atoms")) count = lines.count(words.get(0));
        if (last.equals("xhi") || last.equals("yhi")) {
            double[] span = Frame.numbers(text, 2, "the start of a line of the box", lines, decimals);
            System.arraycopy(span, 0, spans, last.equals("xhi") ? 0 : 2, 2);
            boxLine = lines.number();
        }
        if (last.equals("yz") && Frame.numbers(text, 1, "the tilt", lines, decimals)[0] != 0) throw Frame.tilted(lines);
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

    private Header atomColumns() throws IOException {
        if (count == 0) return SPHERE;
        int width = Lines.words(lines.require("the atoms")).size();
        lines.putBack();
        if (width == SPHERE.width()) return SPHERE;
        if (width == SPHERE_WITH_IMAGES.width()) return SPHERE_WITH_IMAGES;
        throw otherStyle("one with " + width + " columns");
    }

    private BadFile otherStyle(String found) {
        return lines.error("the atom style must be sphere (id type diameter density x y z), but is " + found
                + "; write a dump of these atoms instead");
    }

    private Rows rows(Header header) throws IOException {
        Rows rows = Cells.readCounted(lines, count, header, decimals, true);
        String next = lines.nextFilled();
        lines.putBack();
        if (next == null || Character.isLetter(next.charAt(0))) return rows;
        throw lines.error("the file says that it has " + Note.count(count, "atom")
                + ", but this section has more rows; mend the count");
    }

    private static void join(Rows atoms, Rows velocities) {
        velocities.sortById();
        for (int row = 0; row < velocities.count(); row++) {
            if (velocities.get(Field.ID, row) != atoms.get(Field.ID, row)) {
                throw new BadFile(
                        velocities.line(row), "the ids under Velocities must be those under Atoms; mend them");
            }
        }
        for (Field field : List.of(Field.VX, Field.VY, Field.VZ, Field.SPIN)) {
            atoms.setAll(field, row -> velocities.get(field, row));
        }
    }

    /** LAMMPS does so in two dimensions too. */
    private static void weighAsSpheres(Rows rows) {
        rows.setAll(Field.MASS, row -> {
            double radius = rows.get(Field.DIAMETER, row) / 2;
            return 4 * Math.PI / 3 * radius * radius * radius * rows.get(Field.DENSITY, row);
        });
        rows.drop(Field.DENSITY);
    }
}
