drop index review_case_by_closing;
create index review_case_by_closing on review_case (closed_at) where closed_at is not null;
