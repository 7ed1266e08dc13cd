#include "core/formats/layouts.h"

#include "core/formats/board_hints.h"

namespace lowbit {
namespace {

/// A layout, and the result of trying that layout on the next lines.
struct Offer {
    const LayoutReader* layout;
    Reading reading;
};

QStringList namesOf(const LayoutReader& layout) {
    return QStringList{layout.keyword} + QString(layout.aliases).split(u' ', Qt::SkipEmptyParts);
}

bool isFaulty(const Offer& offer) {
    return offer.reading.isFaulty();
}

std::optional<Grid> firstPuzzleOf(const Offer& offer) {
    if (offer.reading.results.empty())
        return std::nullopt;
    const Reading::Result& result = offer.reading.results.front();
    const auto* raw = std::get_if<RawGrid>(&result);
    return raw ? raw->position().digits() : std::get<Record>(result).puzzle.position.digits();
}

/// Returns a Reading that consumes the same lines as `offer`, but holds an error instead of a
/// puzzle.
Reading refusal(const Offer& offer, const Lines& lines, ReadError::Cause cause,
                const QString& text) {
    Record record = Record::unreadable({cause, lines.first().number(), 0, text});
    record.lines.last += std::ssize(offer.reading.roles) - 1;
    // If the lines start a document such as XML, reading stops, because the rest of the document
    // would be misread.
    return {offer.reading.roles, {record}, false, offer.reading.startsDocument};
}

} // namespace

QStringList readableLayoutNames() {
    QStringList names;
    for (const LayoutReader& layout : layoutReaders)
        names += namesOf(layout);
    names.sort();
    names.removeDuplicates();
    return names + BoardHints::choices();
}

Reading readingOf(Lines& lines, const QString& only, bool isAnnounced) {
    Q_ASSERT(lines.at(0) != nullptr);
    std::vector<Offer> offers;
    std::optional<Offer> unwanted;
    for (const LayoutReader& layout : layoutReaders) {
        Offer offer{&layout, layout.read(lines)};
        if (!offer.reading.applies())
            continue;
        if (!only.isEmpty() && !namesOf(layout).contains(only)) {
            if (!unwanted || isFaulty(*unwanted))
                unwanted = std::move(offer);
        } else if (offer.reading.isCertain) {
            return std::move(offer.reading);
        } else {
            offers.push_back(std::move(offer));
        }
    }
    if (offers.empty())
        return unwanted ? refusal(*unwanted, lines, ReadError::Cause::OtherLayout,
                                  unwanted->layout->keyword)
                        : Reading{};

    const auto valid = std::ranges::find_if_not(offers, isFaulty);
    if (valid == offers.end())
        return std::move(offers.front().reading);
    const auto rival = std::find_if(valid + 1, offers.end(), [&](const Offer& offer) {
        return !isFaulty(offer) && firstPuzzleOf(*valid) &&
               firstPuzzleOf(offer) != firstPuzzleOf(*valid);
    });
    if (rival == offers.end() || isAnnounced || only == valid->layout->keyword)
        return std::move(valid->reading);
    return refusal(valid->reading.roles.size() > rival->reading.roles.size() ? *valid : *rival,
                   lines, ReadError::Cause::TwoReadings,
                   QString(valid->layout->keyword) + ' ' + rival->layout->keyword);
}

} // namespace lowbit
