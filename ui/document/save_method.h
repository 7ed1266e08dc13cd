#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// Says how a save produces the bytes of the file. There are two methods, which are called
/// "splicing" and "rewriting".
class SaveMethod {
public:
    /// Splicing: the save puts the changed cells into the text that was opened. Comments and every
    /// other byte stay as they were.
    static SaveMethod splice() { return {Kind::Splice, {}}; }
    /// Rewriting: the save writes every puzzle again in `layout`, without the text around the
    /// puzzles.
    static SaveMethod rewriteAs(Layout layout) { return {Kind::Rewrite, layout}; }

    bool splices() const { return kind_ == Kind::Splice; }
    bool rewrites() const { return kind_ == Kind::Rewrite; }
    /// Returns the layout that the puzzles are rewritten in. The method must be a rewrite.
    Layout layout() const {
        Q_ASSERT(rewrites());
        return layout_;
    }

private:
    enum class Kind : std::uint8_t { Splice, Rewrite };

    SaveMethod(Kind kind, Layout layout) : kind_(kind), layout_(layout) {}

    Kind kind_;
    Layout layout_;
};

} // namespace lowbit
