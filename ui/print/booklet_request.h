#pragma once

#include "core/logic/logic.h"
#include "ui/document/contents.h"
#include "ui/print/booklet.h"

namespace lowbit {

/// Says which puzzles the user wants to print, and how.
struct BookletRequest {
    Q_DECLARE_TR_FUNCTIONS(BookletRequest)

public:
    /// A record to print, with its grade (the rating and the hardest technique) if that is already
    /// known.
    struct Item {
        RecordIndex record = 0;
        std::optional<Grade> knownGrade{};
    };

    /// What is printed under each puzzle. The puzzle's number and title are printed above it.
    enum class Caption : std::uint8_t { Nothing, Level, Rating, Technique };
    /// The choices about the text in the booklet.
    struct Wording {
        QString title{};
        Caption caption = Caption::Rating;
        bool numbersFromOne = true; ///< If false, puzzles keep their numbers in the collection.
    };

    Contents contents;
    std::vector<Item> puzzles{};
    Booklet::Options options{};
    Wording wording{};

    /// Returns the title that the user typed, or else the document's name.
    QString title() const {
        return wording.title.trimmed().isEmpty() ? contents.name() : wording.title;
    }
    /// Makes the booklet. It spends up to a second on finding unknown grades, so call it on a
    /// background thread.
    Booklet booklet(const Cancelled& cancelled) const;
    /// Returns a picture of one page, no larger than `room` in pixels. Only the puzzles on that
    /// page are graded, but that may also take up to a second.
    QImage picture(int page, QSize room, const Cancelled& cancelled) const;

private:
    /// Finds the missing grades that the captions need, but gives up after a second.
    void findGrades(std::span<Item> items, const Cancelled& cancelled) const;
    Booklet bookletOf(const std::vector<Item>& rated) const;
    QString headingOf(RecordIndex record, std::size_t place) const;
    QString captionOf(std::optional<Grade> grade) const;
};

} // namespace lowbit
