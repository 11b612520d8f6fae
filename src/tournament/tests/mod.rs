mod entering;
mod honours;
mod night;
mod random_nights;
mod scoring;
