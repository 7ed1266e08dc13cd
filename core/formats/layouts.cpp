#include "core/formats/layouts.h"

namespace lowbit {
namespace {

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
    if (offer.reading.finds.empty())
        return std::nullopt;
    const Reading::Find& find = offer.reading.finds.front();
    const auto* block = std::get_if<Block>(&find);
    return block ? block->position().digits() : std::get<Record>(find).puzzle.position.digits();
}

Reading refusal(const Offer& offer, const Lines& lines, ReadError::Cause cause,
                const QString& text) {
    Record record = Record::unreadable({cause, lines.first().number(), 0, text});
    record.lines.last += std::ssize(offer.reading.roles) - 1;
    // The rest of a refused document would be misread.
    return {offer.reading.roles, {record}, false, offer.reading.startsDocument};
}

} // namespace

QStringList readableLayoutNames() {
    QStringList names;
    for (const LayoutReader& layout : layoutReaders)
        names += namesOf(layout);
    names.sort();
    names.removeDuplicates();
    return names;
}

Reading readingOf(Lines& lines, const QString& only, bool isAnnounced) {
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

    const auto sound = std::ranges::find_if_not(offers, isFaulty);
    if (sound == offers.end())
        return std::move(offers.front().reading);
    const auto rival = std::find_if(sound + 1, offers.end(), [&](const Offer& offer) {
        return !isFaulty(offer) && firstPuzzleOf(*sound) &&
               firstPuzzleOf(offer) != firstPuzzleOf(*sound);
    });
    if (rival == offers.end() || isAnnounced || only == sound->layout->keyword)
        return std::move(sound->reading);
    return refusal(sound->reading.roles.size() > rival->reading.roles.size() ? *sound : *rival,
                   lines, ReadError::Cause::TwoReadings,
                   QString(sound->layout->keyword) + ' ' + rival->layout->keyword);
}

} // namespace lowbit
