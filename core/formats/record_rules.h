#pragma once

#include "core/formats/read_options.h"
#include "core/formats/remark.h"
#include "core/formats/variants.h"

namespace lowbit {

/// Whether the record's cells were read, and a region map would put the error right.
bool isMendedByRegions(const ReadError& error);

/// Gives each record its rules: those that the text names, or else those that the user has chosen.
class RecordRules {
public:
    explicit RecordRules(const ReadOptions& options)
        : chosen_(options.rules), isLayoutNamed_(!options.only.isEmpty()) {}

    /// Returns the rules that the next puzzle probably has.
    Rules expected() const {
        return variants_.sign() ? rulesNamed(variants_.sign()->name).value_or(chosen_) : chosen_;
    }
    /// Whether neither the user nor the text so far has mentioned other rules.
    bool isSurelyClassic() const { return !variants_.sign() && chosen_ == Rules::Classic; }

    /// Takes a line that holds no puzzle. See VariantTracker::addLine().
    std::optional<VariantSign> addLine(QStringView text, LineNumber line, bool followsPuzzle) {
        return variants_.addLine(text, line, followsPuzzle);
    }
    /// Sets the evidence of a variant, such as "killer", that was found on the same lines as the
    /// next puzzles.
    void setSignBeside(std::optional<VariantSign> sign) { signBeside_ = std::move(sign); }

    /// Moves the record to the board with its rules, or gives it an error.
    void applyTo(Record& record);
    /// Makes the latest record a jigsaw, because a region map starts at this line below it.
    void applyRegions(Record& record, const Board::Regions& regions, LineNumber line);

    /// Keeps a remark about the latest record, because a region map may still make it wrong.
    void hold(const Remark& remark) { heldRemarks_.push_back(remark); }
    /// Passes the held remarks on, once nothing more can be added to their record.
    void releaseRemarks(Remarks& remarks);

private:
    Rules chosen_; ///< See ReadOptions::rules.
    bool isLayoutNamed_;
    std::optional<Rules> named_; ///< The rules that the text named for the latest record.
    VariantTracker variants_;
    std::optional<VariantSign> signBeside_;
    std::vector<Remark> heldRemarks_;
};

} // namespace lowbit
