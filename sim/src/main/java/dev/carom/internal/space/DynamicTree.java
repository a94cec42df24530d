package dev.carom.internal.space;

import dev.carom.internal.util.Branchless;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy whose leaves come, go and move one at a time, kept in balance as an AVL tree is. Its form
 * depends on its past, so the order in which it finds things means nothing. Any thread may search it.
 */
public final class DynamicTree<T> {
    /** A leaf, or a branch with two children. A node is its own parent at the root, and its own child at a leaf. */
    public static final class Node<T> extends Box {
        private final @Nullable T item;
        private Node<T> parent = this;
        private Node<T> first = this;
        private Node<T> second = this;
        private int height;

        public Node(@Nullable T item) {
            this.item = item;
        }
    }

    private final Node<T> empty = new Node<>(null);
    private final List<Node<T>> spare = new ArrayList<>();
    private Node<T> root = empty;

    public boolean isEmpty() {
        return root == empty;
    }

    /** Holds all the leaves. */
    public Box bounds() {
        return root;
    }

    public void clear() {
        root = empty;
    }

    /** Takes a leaf with the box that it has. */
    public void add(Node<T> leaf) {
        leaf.parent = leaf;
        if (isEmpty()) {
            root = leaf;
            return;
        }
        Node<T> sibling = root;
        while (sibling.height > 0)
            sibling = cost(sibling.first, leaf) <= cost(sibling.second, leaf) ? sibling.first : sibling.second;
        Node<T> branch = spare.isEmpty() ? new Node<>(null) : spare.remove(spare.size() - 1);
        replace(sibling, branch);
        branch.first = sibling;
        branch.second = leaf;
        sibling.parent = branch;
        leaf.parent = branch;
        refit(branch);
    }

    /** By how much the leaf would lengthen a node's perimeter; between nodes that hold it, the smaller wins. */
    private static double cost(Box node, Box leaf) {
        double joined = Math.max(node.maxX, leaf.maxX)
                - Math.min(node.minX, leaf.minX)
                + (Math.max(node.maxY, leaf.maxY) - Math.min(node.minY, leaf.minY));
        return joined - 0.9 * (node.width() + node.height());
    }

    public void remove(Node<T> leaf) {
        Node<T> branch = leaf.parent;
        if (branch == leaf) {
            clear();
            return;
        }
        Node<T> sibling = branch.first == leaf ? branch.second : branch.first;
        replace(branch, sibling);
        spare.add(branch);
        if (sibling != root) refit(sibling.parent);
    }

    private void replace(Node<T> old, Node<T> node) {
        Node<T> parent = old.parent;
        node.parent = old == root ? node : parent;
        if (old == root) root = node;
        else if (parent.first == old) parent.first = node;
        else parent.second = node;
    }

    /** Mends the balance and the boxes from a branch up to the root. */
    private void refit(Node<T> from) {
        for (Node<T> branch = from; ; branch = branch.parent) {
            Node<T> taller = tallerChild(branch);
            Node<T> shorter = taller == branch.first ? branch.second : branch.first;
            if (taller.height > shorter.height + 1) {
                Node<T> raised = tallerChild(taller);
                replace(shorter, empty);
                replace(raised, shorter);
                replace(empty, raised);
                fit(taller);
            }
            fit(branch);
            if (branch == root) return;
        }
    }

    private Node<T> tallerChild(Node<T> branch) {
        return branch.first.height > branch.second.height ? branch.first : branch.second;
    }

    private void fit(Node<T> branch) {
        branch.set(branch.first).include(branch.second);
        branch.height = 1 + tallerChild(branch).height;
    }

    /** Adds the items of the leaves that meet a box. */
    public void find(Box box, List<T> out) {
        if (!isEmpty() && misses(root, box) == 0) find(root, box, out);
    }

    /** Most often one child meets the box. Which of the two is hard to predict, so that choice has no branch. */
    private void find(Node<T> top, Box box, List<T> out) {
        Node<T> node = top;
        while (node.item == null) {
            Node<T> first = node.first;
            Node<T> second = node.second;
            int missesFirst = misses(first, box);
            if (missesFirst == misses(second, box)) {
                if (missesFirst == 1) return;
                find(second, box, out);
            }
            node = missesFirst == 0 ? first : second;
        }
        out.add(node.item);
    }

    /** One or zero. */
    private static int misses(Box node, Box box) {
        return Branchless.signBit(box.maxX - node.minX)
                | Branchless.signBit(node.maxX - box.minX)
                | Branchless.signBit(box.maxY - node.minY)
                | Branchless.signBit(node.maxY - box.minY);
    }
}
